"""Spread from every rotten orange at once. O(m·n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        queue = deque((row, col) for row in range(rows) for col in range(cols) if grid[row][col] == 2)
        fresh = sum(line.count(1) for line in grid)
        minutes = 0
        while fresh and queue:  # Testing fresh avoids a last minute in which nothing rots.
            minutes += 1
            for _ in range(len(queue)):
                row, col = queue.popleft()
                for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                    if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
                        grid[r][c] = 2
                        fresh -= 1
                        queue.append((r, c))
        return -1 if fresh else minutes
