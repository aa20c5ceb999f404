"""Take every number in turn. O(n)."""

from __future__ import annotations


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        result = left
        for number in range(left + 1, right + 1):
            result &= number
        return result
