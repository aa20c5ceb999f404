"""Take the earliest arrival, and wait two seconds at a time. O(m·n log(m·n))."""

from __future__ import annotations

from heapq import heappop, heappush
from math import inf


class Solution:
    def minimumTime(self, grid: list[list[int]]) -> int:
        if grid[0][1] > 1 and grid[1][0] > 1:  # There is nowhere to pass the time.
            return -1
        rows, cols = len(grid), len(grid[0])
        arrival = [[inf] * cols for _ in range(rows)]
        arrival[0][0] = 0
        heap = [(0, 0, 0)]
        while heap:
            time, row, col = heappop(heap)
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols:
                    wait = max(grid[r][c] - (time + 1), 0)
                    then = time + 1 + wait + wait % 2  # Stepping back and forth takes two seconds.
                    if then < arrival[r][c]:
                        arrival[r][c] = then
                        heappush(heap, (then, r, c))
        return int(arrival[-1][-1])
