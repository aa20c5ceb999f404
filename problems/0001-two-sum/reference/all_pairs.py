"""Tries every pair. O(n²)."""

from __future__ import annotations


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        for second in range(len(nums)):
            for first in range(second):
                if nums[first] + nums[second] == target:
                    return [first, second]
        return []
