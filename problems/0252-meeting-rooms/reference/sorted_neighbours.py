"""Sort by start, and compare neighbours. O(n log n)."""

from __future__ import annotations

from itertools import pairwise


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        intervals.sort()
        for previous, current in pairwise(intervals):
            if current[0] < previous[1]:  # Starting just as it ends is fine.
                return False
        return True
