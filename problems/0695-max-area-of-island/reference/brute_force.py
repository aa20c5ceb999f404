"""Joins the sets of every two neighbouring land cells."""

from __future__ import annotations


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        islands = {(r, c): {(r, c)} for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
        for r, c in islands:
            for other in ((r + 1, c), (r, c + 1)):
                if other in islands and other not in islands[r, c]:
                    joined = islands[r, c] | islands[other]
                    for cell in joined:
                        islands[cell] = joined
        return max(map(len, islands.values()), default=0)
