"""Measures to every thief, and tries each safety in turn."""

from __future__ import annotations

from itertools import product


class Solution:
    def maximumSafenessFactor(self, grid: list[list[int]]) -> int:
        cells = list(product(range(len(grid)), repeat=2))
        thieves = [(r, c) for r, c in cells if grid[r][c]]
        safety = 0
        while True:
            safer = {(r, c) for r, c in cells if all(abs(r - y) + abs(c - x) > safety for y, x in thieves)}
            reached = [(0, 0)] if (0, 0) in safer else []
            for r, c in reached:
                reached.extend(safer.intersection(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))))
                safer.difference_update(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))
            if cells[-1] not in reached:
                return safety
            safety += 1
