"""Sort by start, and extend the last. O(n log n)."""

from __future__ import annotations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in sorted(intervals):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)  # It may lie wholly inside.
            else:
                merged.append([start, end])
        return merged
