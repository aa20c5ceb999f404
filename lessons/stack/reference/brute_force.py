"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def cancelPairs(self, nums: list[int]) -> list[int]:
        for i in range(len(nums) - 1):
            if nums[i] == nums[i + 1]:
                return self.cancelPairs(nums[:i] + nums[i + 2 :])
        return nums
