# verdict: wrong_answer
# hint: a step goes right or down, never both

from __future__ import annotations


class Solution:
    def minPathSum(self, grid: list[list[int]]) -> int:
        for r, row in enumerate(grid):
            for c in range(len(row)):
                if r and c:
                    row[c] += min(grid[r - 1][c], row[c - 1], grid[r - 1][c - 1])
                elif r:
                    row[c] += grid[r - 1][c]
                elif c:
                    row[c] += row[c - 1]
        return grid[-1][-1]
