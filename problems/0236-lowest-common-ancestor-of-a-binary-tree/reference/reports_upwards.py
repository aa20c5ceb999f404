"""Let each subtree report what it found. O(n)."""

from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        def search(node: TreeNode | None) -> TreeNode | None:
            if node is None or node is p or node is q:
                return node
            left = search(node.left)
            right = search(node.right)
            if left and right:  # There is one target on each side.
                return node
            return left or right

        return search(root)
