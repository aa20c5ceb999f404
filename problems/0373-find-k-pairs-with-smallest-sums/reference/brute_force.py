"""Sorts the pairs of the first k of each array."""

from __future__ import annotations


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        return sorted(([a, b] for a in nums1[:k] for b in nums2[:k]), key=sum)[:k]
