"""Sorts everything, and merges neighbours. O(n log n)."""

from __future__ import annotations


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in sorted([*intervals, newInterval]):
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
