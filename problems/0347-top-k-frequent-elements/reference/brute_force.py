"""Counts each different number by reading the whole array. O(n²)."""

from __future__ import annotations


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return sorted(set(nums), key=nums.count, reverse=True)[:k]
