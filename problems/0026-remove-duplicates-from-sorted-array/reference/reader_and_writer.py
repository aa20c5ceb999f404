"""A reader and a writer. O(n)."""

from __future__ import annotations


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 1  # The first element always stays.
        for at in range(1, len(nums)):
            if nums[at] != nums[kept - 1]:
                nums[kept] = nums[at]
                kept += 1
        return kept
