"""Recurse: node, left, right. O(n)."""

from __future__ import annotations


class Solution:
    def preorderTraversal(self, root: TreeNode | None) -> list[int]:
        values: list[int] = []

        def visit(node: TreeNode | None) -> None:
            if node is None:
                return
            values.append(node.val)
            visit(node.left)
            visit(node.right)

        visit(root)
        return values
