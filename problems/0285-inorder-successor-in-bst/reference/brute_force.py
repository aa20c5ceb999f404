"""Look at every node. O(n)."""

from __future__ import annotations


class Solution:
    def inorderSuccessor(self, root: TreeNode, p: TreeNode) -> TreeNode | None:
        nodes = [root]
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        greater = [node for node in nodes if node.val > p.val]
        return min(greater, key=lambda node: node.val) if greater else None
