"""Each bit that occurs is set in half of the subsets. O(n)."""

from __future__ import annotations


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        present = 0
        for number in nums:
            present |= number
        return present << (len(nums) - 1)
