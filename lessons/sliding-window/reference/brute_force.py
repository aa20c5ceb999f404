"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def longestWithin(self, nums: list[int], budget: int) -> int:
        ends = range(len(nums) + 1)
        return max(j - i for i in ends for j in ends if i <= j and sum(nums[i:j]) <= budget)
