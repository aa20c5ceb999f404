"""Copy, merge, copy. O(n)."""

from __future__ import annotations


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        start, end = newInterval
        result = []
        at = 0
        while at < len(intervals) and intervals[at][1] < start:  # Wholly before.
            result.append(intervals[at])
            at += 1
        while at < len(intervals) and intervals[at][0] <= end:  # These meet the new one.
            start, end = min(start, intervals[at][0]), max(end, intervals[at][1])
            at += 1
        result.append([start, end])
        result.extend(intervals[at:])
        return result
