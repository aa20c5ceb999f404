"""Time the fire, then walk ahead of it. O(m·n)."""

from __future__ import annotations

from collections import deque
from itertools import product
from math import inf


class Solution:
    def escapeFromFire(self, grid: list[list[str]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = list(product(range(rows), range(cols)))
        burns = [[0 if cell == "F" else inf for cell in line] for line in grid]
        fire = deque((r, c) for r, c in cells if grid[r][c] == "F")
        while fire:
            row, col = fire.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] != "#" and burns[r][c] == inf:
                    burns[r][c] = burns[row][col] + 1
                    fire.append((r, c))

        seen = {(r, c) for r, c in cells if grid[r][c] == "D"}
        queue = deque((r, c, 0) for r, c in seen)
        while queue:
            row, col, minutes = queue.popleft()
            if grid[row][col] == "E":
                return minutes
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == "#" or (r, c) in seen:
                    continue
                if minutes + 1 < burns[r][c]:  # A tie is a loss, at the exit too.
                    seen.add((r, c))
                    queue.append((r, c, minutes + 1))
        return -1
