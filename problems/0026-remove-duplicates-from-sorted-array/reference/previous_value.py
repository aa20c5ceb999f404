"""Writes a value whenever it changes. O(n)."""

from __future__ import annotations


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        previous = None
        for number in nums:
            if number != previous:
                nums[kept] = previous = number
                kept += 1
        return kept
