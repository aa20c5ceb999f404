"""Improves every cell from its neighbours, until nothing changes."""

from __future__ import annotations


class Solution:
    def minimumObstacles(self, grid: list[list[int]]) -> int:
        cost = {(r, c): len(grid) + len(row) for r, row in enumerate(grid) for c in range(len(row))}
        cost[0, 0] = 0
        before = None
        while cost != before:
            before = dict(cost)
            for r, c in cost:
                cost[r, c] = min(
                    cost[r, c],
                    *(
                        cost[cell] + grid[r][c]
                        for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                        if cell in cost
                    ),
                )
        return cost[max(cost)]
