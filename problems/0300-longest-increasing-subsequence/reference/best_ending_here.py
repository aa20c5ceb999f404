"""Extends the best subsequence that ends at an earlier, smaller number. O(n²)."""

from __future__ import annotations


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        lengths: list[int] = []
        for number in nums:
            usable = [length for length, earlier in zip(lengths, nums) if earlier < number]
            lengths.append(1 + max(usable, default=0))
        return max(lengths)
