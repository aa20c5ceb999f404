"""Four for each cell, less two for each shared side. O(m·n)."""

from __future__ import annotations


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        shore = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == 1:
                    shore += 4
                    # A shared side is lost by both of its cells.
                    if row > 0 and grid[row - 1][col] == 1:
                        shore -= 2
                    if col > 0 and grid[row][col - 1] == 1:
                        shore -= 2
        return shore
