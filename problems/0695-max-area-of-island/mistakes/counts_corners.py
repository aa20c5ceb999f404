# verdict: wrong_answer
# hint: cells that touch only at a corner are not joined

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
                    for r, c in product((row - 1, row, row + 1), (column - 1, column, column + 1)):
                        if 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                            grid[r][c] = 0
                            island.append((r, c))
                largest = max(largest, len(island))
        return largest
