"""Sorts the numbers. O(n log n)."""

from __future__ import annotations


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        return sorted(nums)[-k]
