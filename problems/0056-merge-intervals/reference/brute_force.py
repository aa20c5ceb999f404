"""Compare each interval with all the others. O(n²)."""

from __future__ import annotations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in intervals:
            apart = []
            for other in merged:
                if other[0] <= end and start <= other[1]:
                    start, end = min(start, other[0]), max(end, other[1])
                else:
                    apart.append(other)
            merged = [*apart, [start, end]]
        return merged
