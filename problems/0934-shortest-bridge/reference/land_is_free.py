"""One search, in which land costs nothing and goes to the front of the queue. O(n²)."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestBridge(self, grid: list[list[int]]) -> int:
        rows = columns = len(grid)
        start = next((r, c) for r in range(rows) for c in range(columns) if grid[r][c])
        filled = {start: 0}
        queue = deque([start])
        while True:
            r, c = queue.popleft()
            if grid[r][c] and filled[r, c]:
                return filled[r, c]
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < rows and 0 <= x < columns and (y, x) not in filled:
                    filled[y, x] = filled[r, c] + 1 - grid[y][x]
                    if grid[y][x]:
                        queue.appendleft((y, x))
                    else:
                        queue.append((y, x))
