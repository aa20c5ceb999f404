"""Takes the best subarray, or everything but the worst. O(n)."""

from __future__ import annotations


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        high, low, best, worst = 0, 0, nums[0], nums[0]
        for number in nums:
            high, low = max(high, 0) + number, min(low, 0) + number
            best, worst = max(best, high), min(worst, low)
        # If every number is negative, removing the worst subarray would leave nothing.
        if best < 0:
            return best
        return max(best, sum(nums) - worst)
