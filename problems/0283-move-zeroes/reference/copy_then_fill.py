"""Copies the nonzero numbers forwards, then fills the rest. O(n)."""

from __future__ import annotations


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        kept = 0
        for number in nums:
            if number != 0:
                nums[kept] = number
                kept += 1
        for at in range(kept, len(nums)):
            nums[at] = 0
