"""Write out each level with its gaps. O(2^h)."""

from __future__ import annotations


class Solution:
    def widthOfBinaryTree(self, root: TreeNode | None) -> int:
        level, widest = [root], 0
        while any(level):
            present = [at for at, node in enumerate(level) if node]
            level = level[present[0] : present[-1] + 1]
            widest = max(widest, len(level))
            level = [child for node in level for child in ((node.left, node.right) if node else (None, None))]
        return widest
