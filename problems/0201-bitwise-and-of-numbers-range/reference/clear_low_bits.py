"""Clears the right end's lowest bit until it is within the left. O(log right)."""

from __future__ import annotations


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        while right > left:
            right &= right - 1
        return right
