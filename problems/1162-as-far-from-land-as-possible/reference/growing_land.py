"""Spread from all the land at once. O(n²)."""

from __future__ import annotations

from collections import deque


class Solution:
    def maxDistance(self, grid: list[list[int]]) -> int:
        rows = cols = len(grid)
        queue = deque((row, col, 0) for row in range(rows) for col in range(cols) if grid[row][col] == 1)
        furthest = -1
        while queue:
            row, col, distance = queue.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0:
                    grid[r][c] = 1
                    furthest = distance + 1  # Distances never fall, so the last is the largest.
                    queue.append((r, c, furthest))
        return furthest
