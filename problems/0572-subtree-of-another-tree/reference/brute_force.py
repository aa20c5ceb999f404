"""Looks for one tree's bracketed text within the other's. O(n²)."""

from __future__ import annotations


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def spell(node: TreeNode | None) -> str:
            return f"({node.val}{spell(node.left)}{spell(node.right)})" if node else "#"

        return spell(subRoot) in spell(root)
