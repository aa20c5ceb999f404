"""Extend a sum from each start. O(n²)."""

from __future__ import annotations


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        count = 0
        for start in range(len(nums)):
            total = 0
            for value in nums[start:]:
                total += value
                count += total == k
        return count
