# verdict: wrong_answer
# hint: a shared side is hidden for both of its cells

from __future__ import annotations


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        shore = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == 1:
                    shore += 4

                    if row > 0 and grid[row - 1][col] == 1:
                        shore -= 1
                    if col > 0 and grid[row][col - 1] == 1:
                        shore -= 1
        return shore
