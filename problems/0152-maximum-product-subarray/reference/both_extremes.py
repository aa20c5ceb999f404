"""Keeps the smallest and largest products that end at each position. O(n)."""

from __future__ import annotations


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        low, high, best = 1, 1, nums[0]
        for number in nums:
            # A negative number turns the smallest product into the largest.
            a, b = low * number, high * number
            low, high = min(number, a, b), max(number, a, b)
            best = max(best, high)
        return best
