"""Carries a sum along, and drops it when it is negative. O(n)."""

from __future__ import annotations


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        ending_here, best = 0, nums[0]
        for number in nums:
            # A negative sum can only harm what follows, so start afresh.
            ending_here = max(ending_here, 0) + number
            best = max(best, ending_here)
        return best
