"""Sorts the counts, and compares neighbours. O(n log n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = sorted(Counter(arr).values())
        return all(a != b for a, b in zip(counts, counts[1:]))
