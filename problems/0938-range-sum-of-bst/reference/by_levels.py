from __future__ import annotations


class Solution:
    def rangeSumBST(self, root: TreeNode | None, low: int, high: int) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        return sum(node.val for node in nodes if low <= node.val <= high)
