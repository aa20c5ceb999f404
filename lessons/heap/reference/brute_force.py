"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def sumOfLargest(self, nums: list[int], k: int) -> int:
        return sum(sorted(nums)[-k:])
