"""Always extend the route of least effort. O(m·n log(m·n))."""

from __future__ import annotations

from heapq import heappop, heappush
from math import inf


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, cols = len(heights), len(heights[0])
        best = [[inf] * cols for _ in range(rows)]
        best[0][0] = 0
        heap = [(0, 0, 0)]
        while heap:
            effort, row, col = heappop(heap)
            if effort > best[row][col]:  # An easier route was found after this was pushed.
                continue
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols:
                    offer = max(effort, abs(heights[r][c] - heights[row][col]))
                    if offer < best[r][c]:
                        best[r][c] = offer
                        heappush(heap, (offer, r, c))
        return int(best[-1][-1])
