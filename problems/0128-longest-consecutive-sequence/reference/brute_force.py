"""Counts upwards from every number. O(n²)."""

from __future__ import annotations


class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 0
        for start in nums:
            end = start
            while end in present:
                end += 1
            longest = max(longest, end - start)
        return longest
