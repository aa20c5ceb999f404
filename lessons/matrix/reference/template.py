from __future__ import annotations


class Solution:
    def diagonalSums(self, grid: list[list[int]]) -> list[int]:
        rows, columns = len(grid), len(grid[0])
        sums = [0] * (rows + columns - 1)
        for row in range(rows):
            for column in range(columns):
                sums[row + column] += grid[row][column]  # One diagonal has one such sum.
        return sums
