"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def nextGreater(self, nums: list[int]) -> list[int]:
        n = len(nums)
        return [next((j for j in range(i, n) if nums[j] > nums[i]), -1) for i in range(n)]
