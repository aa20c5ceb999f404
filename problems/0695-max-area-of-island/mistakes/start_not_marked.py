# verdict: wrong_answer
# hint: the first cell must be marked too, or a neighbour counts it again

from __future__ import annotations

from itertools import product


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        largest = 0
        for top, left in product(range(rows), range(columns)):
            if grid[top][left]:
                island = [(top, left)]
                for row, column in island:
                    for r, c in ((row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1)):
                        if 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                            grid[r][c] = 0
                            island.append((r, c))
                largest = max(largest, len(island))
        return largest
