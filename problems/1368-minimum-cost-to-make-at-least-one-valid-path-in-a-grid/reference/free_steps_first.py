"""Free steps to the front, paid steps to the back. O(m·n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def minCost(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        done = [[False] * cols for _ in range(rows)]
        queue = deque([(0, 0, 0)])
        while True:
            row, col, cost = queue.popleft()
            if (row, col) == (rows - 1, cols - 1):
                return cost
            if done[row][col]:  # A cell is final only when it leaves the deque.
                continue
            done[row][col] = True
            for arrow, r, c in ((1, row, col + 1), (2, row, col - 1), (3, row + 1, col), (4, row - 1, col)):
                if 0 <= r < rows and 0 <= c < cols and not done[r][c]:
                    if arrow == grid[row][col]:
                        queue.appendleft((r, c, cost))
                    else:
                        queue.append((r, c, cost + 1))
