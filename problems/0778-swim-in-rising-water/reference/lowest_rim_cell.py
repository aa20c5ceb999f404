"""Always enter the lowest cell on the rim. O(n² log n)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        rows = cols = len(grid)
        rim = [(grid[0][0], 0, 0)]
        seen = {(0, 0)}
        time = 0
        while True:
            height, row, col = heappop(rim)
            time = max(time, height)  # The water never falls again.
            if (row, col) == (rows - 1, cols - 1):
                return time
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(rim, (grid[r][c], r, c))
