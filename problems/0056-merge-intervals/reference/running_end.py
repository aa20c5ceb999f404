"""Sweeps by start, and closes the current interval at each gap. O(n log n)."""

from __future__ import annotations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        ordered = sorted(intervals)
        low, high = ordered[0]
        merged = []
        for start, end in ordered:
            if start > high:
                merged.append([low, high])
                low = start
            high = max(high, end)
        return [*merged, [low, high]]
