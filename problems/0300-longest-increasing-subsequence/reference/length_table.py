"""Finds the longest increasing subsequence that ends at each element. O(n²)."""

from __future__ import annotations


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lengths = [1] * len(nums)
        for i in range(len(nums)):
            for j in range(i):
                if nums[j] < nums[i]:
                    lengths[i] = max(lengths[i], lengths[j] + 1)
        return max(lengths)
