"""Multiplies out every stretch. O(n²)."""

from __future__ import annotations


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            running = 1
            for number in nums[start:]:
                running *= number
                best = max(best, running)
        return best
