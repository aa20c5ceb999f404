"""Search over a cell and the keys held. O(m·n·2^k)."""

from __future__ import annotations

from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = "".join(grid)
        all_keys = (1 << sum(cell.islower() for cell in cells)) - 1
        top, left = divmod(cells.index("@"), cols)
        seen = {(top, left, 0)}
        queue = deque([(top, left, 0, 0)])
        while queue:
            row, col, keys, steps = queue.popleft()
            if keys == all_keys:
                return steps
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == "#":
                    continue
                cell, held = grid[r][c], keys
                if cell.isupper() and not keys & (1 << (ord(cell) - ord("A"))):
                    continue
                if cell.islower():
                    held |= 1 << (ord(cell) - ord("a"))
                if (r, c, held) not in seen:  # With other keys, a cell is a new state.
                    seen.add((r, c, held))
                    queue.append((r, c, held, steps + 1))
        return -1
