"""Adds up both sides of every index. O(n²)."""

from __future__ import annotations


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        return next((index for index in range(len(nums)) if sum(nums[:index]) == sum(nums[index + 1 :])), -1)
