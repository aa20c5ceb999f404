"""Recurse: left, right, node. O(n)."""

from __future__ import annotations


class Solution:
    def postorderTraversal(self, root: TreeNode | None) -> list[int]:
        values: list[int] = []

        def visit(node: TreeNode | None) -> None:
            if node is None:
                return
            visit(node.left)
            visit(node.right)
            values.append(node.val)

        visit(root)
        return values
