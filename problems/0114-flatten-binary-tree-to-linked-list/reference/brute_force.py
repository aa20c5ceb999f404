"""List the nodes in preorder, then link them. O(n)."""

from __future__ import annotations


class Solution:
    def flatten(self, root: TreeNode | None) -> None:
        nodes = []

        def visit(node: TreeNode | None) -> None:
            if node:
                nodes.append(node)
                visit(node.left)
                visit(node.right)

        visit(root)
        for i in range(len(nodes) - 1):
            nodes[i].left = None
            nodes[i].right = nodes[i + 1]
