"""Sink each island, adding up its cells. O(m·n)."""

from __future__ import annotations


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def sink(row: int, col: int) -> int:
            if not (0 <= row < rows and 0 <= col < cols) or grid[row][col] == 0:
                return 0
            grid[row][col] = 0  # First, or a neighbour would count this cell again.
            return 1 + sink(row + 1, col) + sink(row - 1, col) + sink(row, col + 1) + sink(row, col - 1)

        largest = 0
        for row in range(rows):
            for col in range(cols):
                largest = max(largest, sink(row, col))
        return largest
