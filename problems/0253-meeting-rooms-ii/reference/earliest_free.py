"""Reuses the room that frees first, if it is free in time. O(n log n)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        rooms: list[int] = []
        for start, end in sorted(intervals):
            if rooms and rooms[0] <= start:
                heappop(rooms)
            heappush(rooms, end)
        return len(rooms)
