"""Tries each ordinary stretch's end, and each suffix with the best prefix before it. O(n)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        total = sum(nums)
        best, lowest, highest = nums[0], 0, nums[0]
        for prefix in accumulate(nums):
            best = max(best, prefix - lowest)
            lowest, highest = min(lowest, prefix), max(highest, prefix)
            best = max(best, highest + total - prefix)
        return best
