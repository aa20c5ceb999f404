"""Look at the four sides of each land cell. O(m·n)."""

from __future__ import annotations


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        shore = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                    is_land = 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 1
                    if grid[row][col] == 1 and not is_land:
                        shore += 1
        return shore
