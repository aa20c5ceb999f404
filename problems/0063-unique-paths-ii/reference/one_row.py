"""Keeps the number of paths to each cell of the current row. O(m·n)."""

from __future__ import annotations


class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        paths = [0] * len(obstacleGrid[0])
        paths[0] = 1
        for row in obstacleGrid:
            for c, cell in enumerate(row):
                if cell == 1:
                    paths[c] = 0
                elif c > 0:
                    # The entry already holds the paths from above.
                    paths[c] += paths[c - 1]
        return paths[-1]
