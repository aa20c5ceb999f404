# verdict: wrong_answer
# hint: index -1 is the far edge of the grid, which is no neighbour

from __future__ import annotations

from itertools import product


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        largest = 0
        for top, left in product(range(rows), range(columns)):
            if grid[top][left]:
                grid[top][left] = 0
                island = [(top, left)]
                for row, column in island:
                    for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
                        if -1 <= r < rows and -1 <= c < columns and grid[r][c]:
                            grid[r][c] = 0
                            island.append((r, c))
                largest = max(largest, len(island))
        return largest
