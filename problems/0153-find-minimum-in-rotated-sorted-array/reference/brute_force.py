"""Looks at every number. O(n)."""

from __future__ import annotations


class Solution:
    def findMin(self, nums: list[int]) -> int:
        return min(nums)
