"""Lower the distances until none changes. O((m·n)²)."""

from __future__ import annotations

from math import inf


class Solution:
    def getFood(self, grid: list[list[str]]) -> int:
        cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0])) if grid[r][c] != "X"]
        steps = {(r, c): 0 for r, c in cells if grid[r][c] == "*"}
        before: dict[tuple[int, int], int] = {}
        while steps != before:
            before = steps.copy()
            for r, c in cells:
                for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if near in steps and steps[near] + 1 < steps.get((r, c), inf):
                        steps[r, c] = steps[near] + 1
        return min((count for (r, c), count in steps.items() if grid[r][c] == "#"), default=-1)
