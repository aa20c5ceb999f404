"""Counts the rounds until no water is left. O(n²)."""

from __future__ import annotations

from itertools import product


class Solution:
    def maxDistance(self, grid: list[list[int]]) -> int:
        cells = set(product(range(len(grid)), repeat=2))
        shore = {(r, c) for r, c in cells if grid[r][c]}
        water = cells - shore
        if not shore or not water:
            return -1
        rounds = 0
        while water:
            shore = {
                cell for r, c in shore for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)) if cell in water
            }
            water -= shore
            rounds += 1
        return rounds
