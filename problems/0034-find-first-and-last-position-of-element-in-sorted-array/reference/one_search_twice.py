"""Finds where the target would go, and where the next integer would. O(log n)."""

from __future__ import annotations


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        def first_at_least(value: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                middle = (low + high) // 2
                if nums[middle] < value:
                    low = middle + 1
                else:
                    high = middle
            return low

        first, last = first_at_least(target), first_at_least(target + 1) - 1
        return [first, last] if first <= last else [-1, -1]
