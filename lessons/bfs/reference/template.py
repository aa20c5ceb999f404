from __future__ import annotations

from collections import deque


class Solution:
    def distances(self, grid: list[list[int]]) -> list[list[int]]:
        rows, columns = len(grid), len(grid[0])
        steps = [[-1] * columns for _ in range(rows)]
        steps[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            row, column = queue.popleft()
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 0 and steps[r][c] < 0:
                    steps[r][c] = steps[row][column] + 1  # Marked as it is added.
                    queue.append((r, c))
        return steps
