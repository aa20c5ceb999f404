from __future__ import annotations


class Solution:
    def islandPerimeter(self, grid: list[list[int]]) -> int:
        lines = [*grid, *map(list, zip(*grid))]
        return sum(a != b for line in lines for a, b in zip([0, *line], [*line, 0]))
