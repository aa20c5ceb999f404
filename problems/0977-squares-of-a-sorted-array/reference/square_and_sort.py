"""Square, and sort. O(n log n)."""

from __future__ import annotations


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        return sorted(number * number for number in nums)
