"""Follows every path."""

from __future__ import annotations


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        rows, columns = len(obstacleGrid), len(obstacleGrid[0])

        def onward(r: int, c: int) -> int:
            if r == rows or c == columns or obstacleGrid[r][c]:
                return 0
            return 1 if (r, c) == (rows - 1, columns - 1) else onward(r + 1, c) + onward(r, c + 1)

        return onward(0, 0)
