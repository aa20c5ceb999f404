"""Keep whichever ends first. O(n log n)."""

from __future__ import annotations

from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda interval: interval[1])
        free_from = -inf  # The end of the last interval kept.
        removed = 0
        for start, end in intervals:
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
