from __future__ import annotations

from bisect import bisect_right, insort
from collections import Counter


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        rooms, held = [(0, room) for room in range(n)], Counter[int]()
        for start, end in sorted(meetings):
            idle = bisect_right(rooms, (start, n))
            at = min(range(idle), key=lambda i: rooms[i][1]) if idle else 0
            free_at, room = rooms.pop(at)
            insort(rooms, (max(free_at, start) + end - start, room))
            held[room] += 1
        return max(range(n), key=lambda room: held[room])
