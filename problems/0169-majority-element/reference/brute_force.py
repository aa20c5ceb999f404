"""Counts the copies of each element. O(n²)."""

from __future__ import annotations


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(number for number in nums if 2 * nums.count(number) > len(nums))
