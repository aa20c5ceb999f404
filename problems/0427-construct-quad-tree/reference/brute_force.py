"""Cuts the grid into four smaller grids until each is uniform. O(n² log n)."""

from __future__ import annotations


class Solution:
    def construct(self, grid: list[list[int]]) -> Node:
        if len({cell for row in grid for cell in row}) == 1:
            return Node(grid[0][0] == 1, True)
        half = len(grid) // 2
        sides = (slice(half), slice(half, None))
        quarters = [[row[columns] for row in grid[rows]] for rows in sides for columns in sides]
        return Node(True, False, *map(self.construct, quarters))
