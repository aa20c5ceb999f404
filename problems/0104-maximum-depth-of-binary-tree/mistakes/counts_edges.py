# verdict: wrong_answer
# hint: depth counts nodes, so a lone root has depth 1

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        level = [root] if root else []
        depth = 0
        while level:
            depth += 1
            level = [child for node in level for child in (node.left, node.right) if child]
        return max(depth - 1, 0)
