"""Subtracts the sum from that of the full range. O(n)."""

from __future__ import annotations


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        n = len(nums)
        return n * (n + 1) // 2 - sum(nums)
