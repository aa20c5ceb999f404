"""Searches from the exit, to see whether Dave is strictly nearer than any fire. O(cells)."""

from __future__ import annotations


class Solution:
    def escapeFromFire(self, grid: list[list[str]]) -> int:
        unseen = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell != "#"}
        level = {(r, c) for r, c in unseen if grid[r][c] == "E"}
        minutes = 0
        while level:
            found = {grid[r][c] for r, c in level}
            if "F" in found:
                return -1
            if "D" in found:
                return minutes
            unseen -= level
            level = {near for r, c in level for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))} & unseen
            minutes += 1
        return -1
