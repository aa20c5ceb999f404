"""Delete each match. O(n²)."""

from __future__ import annotations


class Solution:
    def removeElement(self, nums: list[int], val: int) -> int:
        while val in nums:
            nums.remove(val)
        return len(nums)
