"""Search in eight directions, nearest first. O(n²)."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        if grid[0][0] == 1:
            return -1
        grid[0][0] = 1
        queue = deque([(0, 0, 1)])
        while queue:
            row, col, length = queue.popleft()
            if row == col == n - 1:
                return length
            for r in (row - 1, row, row + 1):
                for c in (col - 1, col, col + 1):
                    if 0 <= r < n and 0 <= c < n and grid[r][c] == 0:
                        grid[r][c] = 1  # Block it now, so that it is queued only once.
                        queue.append((r, c, length + 1))
        return -1
