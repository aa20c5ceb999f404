"""Subtracts the lowest earlier prefix sum from each prefix sum. O(n)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, lowest = nums[0], 0
        for prefix in accumulate(nums):
            best = max(best, prefix - lowest)
            lowest = min(lowest, prefix)
        return best
