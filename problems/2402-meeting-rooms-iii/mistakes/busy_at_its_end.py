# verdict: wrong_answer
# hint: a room is free at the moment when its meeting ends

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def mostBooked(self, n: int, meetings: list[list[int]]) -> int:
        free = list(range(n))
        busy: list[tuple[int, int]] = []
        held = [0] * n
        for start, end in sorted(meetings):
            while busy and busy[0][0] < start:
                heappush(free, heappop(busy)[1])
            if free:
                room = heappop(free)
            else:
                free_at, room = heappop(busy)
                end = free_at + end - start
            heappush(busy, (end, room))
            held[room] += 1
        return held.index(max(held))
