"""Draw the zigzag in a grid. O(n·numRows)."""

from __future__ import annotations


class Solution:
    def convert(self, s: str, numRows: int) -> str:
        period = max(1, 2 * numRows - 2)  # The length of one trip down and back.
        grid = [[""] * len(s) for _ in range(numRows)]
        for column, symbol in enumerate(s):
            phase = column % period
            grid[min(phase, period - phase)][column] = symbol
        return "".join("".join(row) for row in grid)
