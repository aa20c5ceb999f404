"""The longest chain that ends with each interval. O(n²)."""

from __future__ import annotations


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        chains = [1] * len(intervals)  # The longest chain that ends with each.
        for i, (start, _) in enumerate(intervals):
            for j in range(i):
                if intervals[j][1] <= start:
                    chains[i] = max(chains[i], chains[j] + 1)
        return len(intervals) - max(chains)
