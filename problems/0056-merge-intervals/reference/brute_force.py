"""Lets each interval absorb all the earlier ones that it meets. O(n²)."""

from __future__ import annotations


class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in intervals:
            met = [[start, end]] + [other for other in merged if other[0] <= end and start <= other[1]]
            merged = [other for other in merged if other[0] > end or start > other[1]]
            merged.append([min(low for low, _ in met), max(high for _, high in met)])
        return merged
