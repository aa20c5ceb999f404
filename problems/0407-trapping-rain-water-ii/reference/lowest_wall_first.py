"""Move a wall inwards, always at its lowest cell. O(m·n log(m·n))."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def trapRainWater(self, heightMap: list[list[int]]) -> int:
        rows, cols = len(heightMap), len(heightMap[0])
        seen = [[False] * cols for _ in range(rows)]
        wall: list[tuple[int, int, int]] = []
        for row in range(rows):
            for col in range(cols):
                if row in (0, rows - 1) or col in (0, cols - 1):
                    seen[row][col] = True
                    heappush(wall, (heightMap[row][col], row, col))

        volume = 0
        while wall:
            level, row, col = heappop(wall)
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and not seen[r][c]:
                    seen[r][c] = True
                    surface = max(level, heightMap[r][c])  # Its water is part of the wall too.
                    volume += surface - heightMap[r][c]
                    heappush(wall, (surface, r, c))
        return volume
