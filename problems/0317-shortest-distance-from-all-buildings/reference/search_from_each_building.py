"""Add up one search from each building. O((m·n)²)."""

from __future__ import annotations

from collections import deque
from itertools import product


class Solution:
    def shortestDistance(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = list(product(range(rows), range(cols)))
        total = [[0] * cols for _ in range(rows)]
        arrivals = [[0] * cols for _ in range(rows)]
        searched = 0
        for top, left in cells:
            if grid[top][left] != 1:
                continue
            queue = deque([(top, left, 0)])
            while queue:
                row, col, steps = queue.popleft()
                for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                    # Every earlier search has been here, and this one has not.
                    if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0 and arrivals[r][c] == searched:
                        arrivals[r][c] += 1
                        total[r][c] += steps + 1
                        queue.append((r, c, steps + 1))
            searched += 1
        return min((total[r][c] for r, c in cells if arrivals[r][c] == searched), default=-1)
