"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def firstAtLeast(self, nums: list[int], target: int) -> int:
        return sum(value < target for value in nums)
