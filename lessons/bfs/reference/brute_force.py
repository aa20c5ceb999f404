"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def distances(self, grid: list[list[int]]) -> list[list[int]]:
        cells = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 0]
        found = {(0, 0): 0}
        for step in range(1, len(cells)):
            new = [
                (r, c) for r, c in cells if (r, c) not in found and any(abs(r - y) + abs(c - x) == 1 for y, x in found)
            ]
            found.update(dict.fromkeys(new, step))
        return [[found.get((r, c), -1) for c in range(len(row))] for r, row in enumerate(grid)]
