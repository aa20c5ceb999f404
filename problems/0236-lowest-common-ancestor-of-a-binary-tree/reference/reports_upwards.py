"""The answer is the node that hears from both sides. O(n)."""

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        def search(node: TreeNode | None) -> TreeNode | None:
            if node is None or node is p or node is q:
                return node
            left, right = search(node.left), search(node.right)
            if left and right:
                return node
            return left or right

        return search(root)
