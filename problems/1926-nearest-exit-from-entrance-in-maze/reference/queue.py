"""Search outwards, walling up each cell. O(m·n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, cols = len(maze), len(maze[0])
        maze[entrance[0]][entrance[1]] = "+"  # We never step into it, so it is never an exit.
        queue = deque([(entrance[0], entrance[1], 0)])
        while queue:
            row, col, steps = queue.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and maze[r][c] == ".":
                    if r in (0, rows - 1) or c in (0, cols - 1):
                        return steps + 1
                    maze[r][c] = "+"
                    queue.append((r, c, steps + 1))
        return -1
