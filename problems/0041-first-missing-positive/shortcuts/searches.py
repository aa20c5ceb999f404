"""Searches the array for each candidate."""

from __future__ import annotations


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        present = nums
        missing = 1
        while missing in present:
            missing += 1
        return missing
