"""Walk until the first fall. O(n)."""

from __future__ import annotations


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        for index in range(len(nums) - 1):
            if nums[index] > nums[index + 1]:
                return index
        return len(nums) - 1
