"""Checks that each level, with its gaps, reads the same both ways. O(n)."""

from __future__ import annotations


class Solution:
    def isSymmetric(self, root: TreeNode | None) -> bool:
        level = [root]
        while level:
            values = [node.val if node else None for node in level]
            if values != values[::-1]:
                return False
            level = [child for node in level if node for child in (node.left, node.right)]
        return True
