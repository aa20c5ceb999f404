# verdict: wrong_answer
# hint: the heap method needs the meetings in order of their starts

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        rooms: list[int] = []
        for start, end in sorted(intervals, key=lambda meeting: meeting[1]):
            if rooms and rooms[0] <= start:
                heappop(rooms)
            heappush(rooms, end)
        return len(rooms)
