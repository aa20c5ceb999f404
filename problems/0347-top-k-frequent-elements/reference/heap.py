"""Counts, then lets a heap of k numbers pick the most frequent. O(n log k)."""

from __future__ import annotations

from collections import Counter
from heapq import nlargest


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        return nlargest(k, counts, key=lambda number: counts[number])
