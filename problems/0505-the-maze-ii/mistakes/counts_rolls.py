# verdict: wrong_answer
# hint: count the cells travelled, not the rolls

from __future__ import annotations

from heapq import heappop, heappush
from math import inf


class Solution:
    def shortestDistance(self, maze: list[list[int]], start: list[int], destination: list[int]) -> int:
        empty = {(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell == 0}
        best = {(start[0], start[1]): 0}
        heap = [(0, start[0], start[1])]
        while heap:
            distance, r, c = heappop(heap)
            if distance > best[r, c]:
                continue
            for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                y, x, total = r, c, distance
                while (y + down, x + right) in empty:
                    y, x, total = y + down, x + right, distance + 1
                if total < best.get((y, x), inf):
                    best[y, x] = total
                    heappush(heap, (total, y, x))
        return best.get((destination[0], destination[1]), -1)
