"""Flood one island, then grow it. O(n²)."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestBridge(self, grid: list[list[int]]) -> int:
        rows = cols = len(grid)
        top, left = next((r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 1)
        grid[top][left] = 2  # A 2 marks a cell as visited.
        stack = [(top, left)]
        queue: deque[tuple[int, int, int]] = deque()
        while stack:
            row, col = stack.pop()
            queue.append((row, col, 0))  # The bridge may start anywhere on the island.
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 1:
                    grid[r][c] = 2
                    stack.append((r, c))

        while queue:
            row, col, filled = queue.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] != 2:
                    if grid[r][c] == 1:
                        return filled
                    grid[r][c] = 2
                    queue.append((r, c, filled + 1))
        return -1
