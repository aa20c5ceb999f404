"""Delete each third copy. O(n²)."""

from __future__ import annotations


class Solution:
    def removeDuplicates(self, nums: list[int]) -> int:
        at = 2
        while at < len(nums):
            if nums[at] == nums[at - 2]:
                del nums[at]
            else:
                at += 1
        return len(nums)
