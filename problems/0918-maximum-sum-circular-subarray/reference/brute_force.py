"""Adds up from every start. O(n²)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        return max(max(accumulate(nums[start:] + nums[:start])) for start in range(len(nums)))
