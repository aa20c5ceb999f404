"""Keeps the pairs of places that are still to be compared. O(n)."""

from __future__ import annotations


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        pairs = [(p, q)]
        while pairs:
            first, second = pairs.pop()
            if first and second:
                if first.val != second.val:
                    return False
                pairs += [(first.left, second.left), (first.right, second.right)]
            elif first or second:
                return False
        return True
