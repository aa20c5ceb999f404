"""Counts the smaller elements. O(n)."""

from __future__ import annotations


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        return sum(number < target for number in nums)
