# verdict: wrong_answer
# hint: a negative index reads the far side of the grid

from __future__ import annotations


class Solution:
    def getFood(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        frontier = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "*"]
        steps = 0
        while frontier:
            steps += 1
            reached = []
            for row, col in frontier:
                for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                    if not (-1 <= r < rows and -1 <= c < cols):
                        continue
                    if grid[r][c] == "#":
                        return steps
                    if grid[r][c] == "O":
                        grid[r][c] = "X"
                        reached.append((r, c))
            frontier = reached
        return -1
