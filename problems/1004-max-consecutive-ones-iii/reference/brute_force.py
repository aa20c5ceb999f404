"""Counts the zeros onwards from every start. O(n²)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        return max(
            sum(zeros <= k for zeros in accumulate(1 - bit for bit in nums[start:])) for start in range(len(nums))
        )
