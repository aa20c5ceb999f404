"""A BFS that enters a cell again only with fewer removals than before. O(cells × k) at worst."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestPath(self, grid: list[list[int]], k: int) -> int:
        rows, columns = len(grid), len(grid[0])
        fewest = [[k + 1] * columns for _ in range(rows)]
        fewest[0][0] = 0
        queue = deque([(0, 0, 0, 0)])
        while queue:
            r, c, removed, steps = queue.popleft()
            if (r, c) == (rows - 1, columns - 1):
                return steps
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < rows and 0 <= x < columns and removed + grid[y][x] < fewest[y][x]:
                    fewest[y][x] = removed + grid[y][x]
                    queue.append((y, x, fewest[y][x], steps + 1))
        return -1
