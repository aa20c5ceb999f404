"""Attends the meetings in order, noting when each lets you go. O(n log n)."""

from __future__ import annotations


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        free_from = 0
        for start, end in sorted(intervals):
            if start < free_from:
                return False
            free_from = end
        return True
