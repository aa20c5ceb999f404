"""Searches for each number. O(n²)."""

from __future__ import annotations


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return next(number for number in range(len(nums) + 1) if number not in nums)
