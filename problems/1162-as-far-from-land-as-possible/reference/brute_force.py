"""Measures from each water cell to all the land. O(n⁴)."""

from __future__ import annotations

from itertools import product


class Solution:
    def maxDistance(self, grid: list[list[int]]) -> int:
        cells = list(product(range(len(grid)), repeat=2))
        land = [(r, c) for r, c in cells if grid[r][c]]
        return max(
            (min((abs(r - y) + abs(c - x) for y, x in land), default=-1) for r, c in cells if not grid[r][c]),
            default=-1,
        )
