"""Improves each cell's time from its neighbours' until nothing changes."""

from __future__ import annotations

from itertools import product


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        n = len(grid)
        best = {(0, 0): grid[0][0]}
        while True:
            before = dict(best)
            for r, c in product(range(n), repeat=2):
                near = [best[cell] for cell in ((r, c), (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if cell in best]
                best[r, c] = max(grid[r][c], min(near))
            if best == before:
                return best[n - 1, n - 1]
