"""Swaps each nonzero number to the end of those before it. O(n)."""

from __future__ import annotations


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        # The first `kept` numbers are final, and only zeros lie between them and `at`.
        kept = 0
        for at in range(len(nums)):
            if nums[at] != 0:
                nums[kept], nums[at] = nums[at], nums[kept]
                kept += 1
