"""Look two places behind the writer. O(n)."""

from __future__ import annotations


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        kept = 0
        for number in nums:
            # Ask the kept part, since what lies behind the reader may have been overwritten.
            if kept < 2 or number != nums[kept - 2]:
                nums[kept] = number
                kept += 1
        return kept
