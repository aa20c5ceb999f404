"""Starts full, and drains each cell to its neighbours until nothing changes."""

from __future__ import annotations

from itertools import product


class Solution:
    def trapRainWater(self, heightMap: list[list[int]]) -> int:
        inland = list(product(range(1, len(heightMap) - 1), range(1, len(heightMap[0]) - 1)))
        level = [row[:] for row in heightMap]
        for r, c in inland:
            level[r][c] = 20_000
        before = None
        while level != before:
            before = [row[:] for row in level]
            for r, c in inland:
                level[r][c] = max(
                    heightMap[r][c], min(level[y][x] for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))
                )
        return sum(level[r][c] - heightMap[r][c] for r, c in inland)
