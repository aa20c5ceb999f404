# verdict: wrong_answer
# hint: a node whose value is 0 is still a node

from __future__ import annotations


class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        level = [root] if root else []
        depth = 0
        while level:
            depth += 1
            level = [child for node in level for child in (node.left, node.right) if child and child.val]
        return depth
