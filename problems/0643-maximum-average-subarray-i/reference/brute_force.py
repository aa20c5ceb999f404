"""Adds up every window. O(nk)."""

from __future__ import annotations


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        return max(sum(nums[start : start + k]) for start in range(len(nums) - k + 1)) / k
