"""Sort the values, and write them back. O(n log n)."""

from __future__ import annotations


class Solution:
    def recoverTree(self, root: TreeNode | None) -> None:
        def inorder(node: TreeNode | None) -> list[TreeNode]:
            return [*inorder(node.left), node, *inorder(node.right)] if node else []

        nodes = inorder(root)
        for node, value in zip(nodes, sorted(node.val for node in nodes)):
            node.val = value
