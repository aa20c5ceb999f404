"""Scan each square, and split it if it is mixed. O(n² log n)."""

from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        if len({cell for row in grid for cell in row}) == 1:
            return Node(grid[0][0] == 1, True)
        half = len(grid) // 2
        quarters = []
        for rows in (grid[:half], grid[half:]):
            quarters.append(self.construct([row[:half] for row in rows]))
            quarters.append(self.construct([row[half:] for row in rows]))
        return Node(True, False, *quarters)
