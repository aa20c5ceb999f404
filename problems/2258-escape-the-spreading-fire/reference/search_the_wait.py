"""Time the fire, then binary search for the wait. O(m·n log(m·n))."""

from __future__ import annotations

from collections import deque
from math import inf


class Solution:
    def maximumMinutes(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        burns = [[0 if cell == 1 else inf for cell in line] for line in grid]
        fire = deque((row, col) for row in range(rows) for col in range(cols) if grid[row][col] == 1)
        while fire:
            row, col = fire.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0 and burns[r][c] == inf:
                    burns[r][c] = burns[row][col] + 1
                    fire.append((r, c))

        def escapes(wait: int) -> bool:
            seen = {(0, 0)}
            queue = deque([(0, 0, wait)])
            while queue:
                row, col, minute = queue.popleft()
                for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                    if 0 <= r < rows and 0 <= c < cols and grid[r][c] == 0 and (r, c) not in seen:
                        if (r, c) == (rows - 1, cols - 1):
                            return minute + 1 <= burns[r][c]  # A tie is allowed only here.
                        if minute + 1 < burns[r][c]:
                            seen.add((r, c))
                            queue.append((r, c, minute + 1))
            return False

        safe, fatal = -1, rows * cols  # By then, the fire has gone wherever it can.
        if escapes(fatal):
            return 10**9
        while fatal - safe > 1:
            middle = (safe + fatal) // 2
            if escapes(middle):
                safe = middle
            else:
                fatal = middle
        return safe
