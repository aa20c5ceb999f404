# verdict: wrong_answer
# hint: a room is free at the moment that its meeting ends

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        rooms: list[int] = []
        for start, end in sorted(intervals):
            if rooms and rooms[0] < start:
                heappop(rooms)
            heappush(rooms, end)
        return len(rooms)
