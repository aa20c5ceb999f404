"""Free steps to the front, paid steps to the back. O(m·n)."""

from __future__ import annotations

from collections import deque
from math import inf


class Solution:
    def minimumObstacles(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        removed = [[inf] * cols for _ in range(rows)]
        removed[0][0] = 0
        queue = deque([(0, 0)])
        while queue:
            row, col = queue.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and removed[row][col] + grid[r][c] < removed[r][c]:
                    removed[r][c] = removed[row][col] + grid[r][c]
                    if grid[r][c] == 0:
                        queue.appendleft((r, c))  # It is as cheap as anything that waits.
                    else:
                        queue.append((r, c))
        return int(removed[-1][-1])
