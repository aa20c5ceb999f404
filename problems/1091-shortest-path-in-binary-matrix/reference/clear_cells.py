"""A BFS that takes each cell out of the set of clear ones as it is reached. O(cells)."""

from __future__ import annotations


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        clear = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 0}
        goal = (len(grid) - 1, len(grid) - 1)
        level, length = {(0, 0)} & clear, 1
        while level:
            if goal in level:
                return length
            clear -= level
            level = {(r + down, c + right) for r, c in level for down in (-1, 0, 1) for right in (-1, 0, 1)} & clear
            length += 1
        return -1
