"""Tries every rising subsequence. Exponential."""

from __future__ import annotations

from math import inf


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        def longest(start: int, last: float) -> int:
            return max((1 + longest(at + 1, nums[at]) for at in range(start, len(nums)) if nums[at] > last), default=0)

        return longest(0, -inf)
