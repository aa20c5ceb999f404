"""Keeps a set of the values."""

from __future__ import annotations


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        present = set(nums)
        missing = 1
        while missing in present:
            missing += 1
        return missing
