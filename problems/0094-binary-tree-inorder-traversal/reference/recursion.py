"""Recurse: left, node, right. O(n)."""

from __future__ import annotations


class Solution:
    def inorderTraversal(self, root: TreeNode | None) -> list[int]:
        values: list[int] = []

        def visit(node: TreeNode | None) -> None:
            if node is None:
                return
            visit(node.left)
            values.append(node.val)
            visit(node.right)

        visit(root)
        return values
