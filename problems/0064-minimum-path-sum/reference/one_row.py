"""Keeps the best sum to each cell of the current row. O(m·n)."""

from __future__ import annotations

from sys import maxsize


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        # The only way in from outside the grid is down into the first cell.
        best = [0] + [maxsize] * (len(grid[0]) - 1)
        for row in grid:
            from_left = maxsize
            for c, number in enumerate(row):
                best[c] = min(best[c], from_left) + number
                from_left = best[c]
        return best[-1]
