"""Counts each value's copies. O(n²)."""

from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next(number for number in nums if nums.count(number) == 1)
