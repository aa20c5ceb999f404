"""The best subarray lies in one half, or crosses the middle. O(n log n)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        left, right = nums[: len(nums) // 2], nums[len(nums) // 2 :]
        crossing = max(accumulate(reversed(left))) + max(accumulate(right))
        return max(self.maxSubArray(left), self.maxSubArray(right), crossing)
