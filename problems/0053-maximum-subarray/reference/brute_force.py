"""Adds up every stretch. O(n²)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        return max(max(accumulate(nums[start:])) for start in range(len(nums)))
