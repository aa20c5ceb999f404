"""Enter a cell again only with more removals left. O(m·n·k)."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestPath(self, grid: list[list[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        most_left = [[-1] * cols for _ in range(rows)]
        most_left[0][0] = k
        queue = deque([(0, 0, k, 0)])
        while queue:
            row, col, left, steps = queue.popleft()
            if (row, col) == (rows - 1, cols - 1):
                return steps
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                # A later arrival is of use only with more removals left.
                if 0 <= r < rows and 0 <= c < cols and left - grid[r][c] > most_left[r][c]:
                    most_left[r][c] = left - grid[r][c]
                    queue.append((r, c, most_left[r][c], steps + 1))
        return -1
