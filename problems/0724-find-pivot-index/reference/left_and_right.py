"""Moves each element from the right sum to the left. O(n)."""

from __future__ import annotations


class Solution:
    def pivotIndex(self, nums: list[int]) -> int:
        left, right = 0, sum(nums)
        for index, number in enumerate(nums):
            # During its own test, the element is on neither side.
            right -= number
            if left == right:
                return index
            left += number
        return -1
