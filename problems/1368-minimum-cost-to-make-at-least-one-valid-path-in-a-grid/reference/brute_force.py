"""Improves every cell's cost to the goal, until nothing changes."""

from __future__ import annotations


class Solution:
    def minCost(self, grid: list[list[int]]) -> int:
        cost = {(r, c): len(grid) + len(row) for r, row in enumerate(grid) for c in range(len(row))}
        cost[max(cost)] = 0
        before = None
        while cost != before:
            before = dict(cost)
            for r, c in cost:
                for arrow, cell in ((1, (r, c + 1)), (2, (r, c - 1)), (3, (r + 1, c)), (4, (r - 1, c))):
                    if cell in cost:
                        cost[r, c] = min(cost[r, c], cost[cell] + (arrow != grid[r][c]))
        return cost[0, 0]
