"""Counts each element's copies. O(n²)."""

from __future__ import annotations


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return next(number for number in nums if nums.count(number) > 1)
