# verdict: wrong_answer
# hint: the outside of the grid is water too

from __future__ import annotations

from itertools import product


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        shore = 0
        for row, col in product(range(len(grid)), range(len(grid[0]))):
            if grid[row][col] == 1:
                for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                    is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
                    if is_inside and grid[r][c] == 0:
                        shore += 1
        return shore
