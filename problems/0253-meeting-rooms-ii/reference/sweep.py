"""Sweep over the starts and ends. O(n log n)."""

from __future__ import annotations


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        events = []
        for start, end in intervals:
            events += [(start, 1), (end, -1)]
        busy = most = 0
        for _, change in sorted(events):  # On a tie, -1 sorts first.
            busy += change
            most = max(most, busy)
        return most
