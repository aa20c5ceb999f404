# verdict: wrong_answer
# hint: the answer is the most rooms ever in use, not those in use at the end

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        rooms: list[int] = []
        for start, end in sorted(intervals):
            while rooms and rooms[0] <= start:
                heappop(rooms)
            heappush(rooms, end)
        return len(rooms)
