"""Sort the values, and write them back. O(n log n)."""

from __future__ import annotations


class Solution:
    def recoverTree(self, root: TreeNode | None) -> None:
        nodes: list[TreeNode] = []

        def inorder(node: TreeNode | None) -> None:
            if node:
                inorder(node.left)
                nodes.append(node)
                inorder(node.right)

        inorder(root)
        for node, value in zip(nodes, sorted(node.val for node in nodes)):
            node.val = value
