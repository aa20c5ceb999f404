"""Writes both trees out, with their gaps. O(nh)."""

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def spell(node: TreeNode | None) -> list[int | None]:
            return [node.val, *spell(node.left), *spell(node.right)] if node else [None]

        return spell(p) == spell(q)
