"""Compares every pair. O(n²)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        return not any(a[0] < b[1] and b[0] < a[1] for a, b in combinations(intervals, 2))
