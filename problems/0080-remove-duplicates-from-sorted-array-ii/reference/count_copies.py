"""Counts the copies in the current run. O(n)."""

from __future__ import annotations


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = copies = 0
        previous = nums[0]
        for number in nums:
            copies = copies + 1 if number == previous else 1
            previous = number
            if copies <= 2:
                nums[kept] = number
                kept += 1
        return kept
