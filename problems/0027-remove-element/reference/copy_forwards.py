"""Copy the elements that stay. O(n)."""

from __future__ import annotations


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        kept = 0  # Also where the next element that stays belongs.
        for number in nums:
            if number != val:
                nums[kept] = number
                kept += 1
        return kept
