# verdict: wrong_answer
# hint: the index -1 reads the far side of the grid

from __future__ import annotations


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        shore = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == 1:
                    shore += 4

                    if grid[row - 1][col] == 1:
                        shore -= 2
                    if grid[row][col - 1] == 1:
                        shore -= 2
        return shore
