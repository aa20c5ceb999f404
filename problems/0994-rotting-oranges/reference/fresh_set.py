"""Each minute, takes the neighbours of the newly rotten out of the set of fresh oranges. O(cells)."""

from __future__ import annotations


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = [(r, c) for r, row in enumerate(grid) for c in range(len(row))]
        fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
        newly_rotten = {(r, c) for r, c in cells if grid[r][c] == 2}
        minutes = 0
        while fresh and newly_rotten:
            touched = {near for r, c in newly_rotten for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
            newly_rotten = touched & fresh
            fresh -= newly_rotten
            minutes += 1
        return -1 if fresh else minutes
