"""Sink each island as it is found. O(m·n)."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        islands = 0
        for top in range(rows):
            for left in range(cols):
                if grid[top][left] != "1":
                    continue
                islands += 1
                grid[top][left] = "0"
                stack = [(top, left)]
                while stack:
                    row, col = stack.pop()
                    for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                        if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1":
                            grid[r][c] = "0"  # Sink it now, so that it is pushed only once.
                            stack.append((r, c))
        return islands
