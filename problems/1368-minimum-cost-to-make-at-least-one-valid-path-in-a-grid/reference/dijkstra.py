"""Always extends the cheapest path. O(mn log mn)."""

from __future__ import annotations

from heapq import heappop, heappush
from math import inf


class Solution:
    def minCost(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        best = {(0, 0): 0}
        heap = [(0, 0, 0)]
        while heap:
            cost, r, c = heappop(heap)
            if cost > best[r, c]:
                continue
            for arrow, (y, x) in enumerate([(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)], 1):
                offer = cost + (arrow != grid[r][c])
                if 0 <= y < rows and 0 <= x < columns and offer < best.get((y, x), inf):
                    best[y, x] = offer
                    heappush(heap, (offer, y, x))
        return best[rows - 1, columns - 1]
