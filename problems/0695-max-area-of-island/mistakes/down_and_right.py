# verdict: wrong_answer
# hint: an island can extend upwards or to the left of where it is first met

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
                    for r, c in ((row + 1, column), (row, column + 1)):
                        if 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                            grid[r][c] = 0
                            island.append((r, c))
                largest = max(largest, len(island))
        return largest
