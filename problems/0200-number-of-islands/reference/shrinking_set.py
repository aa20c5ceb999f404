"""Removes one whole island at a time from the set of land cells. O(cells)."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}
        islands = 0
        while land:
            islands += 1
            stack = [land.pop()]
            while stack:
                r, c = stack.pop()
                for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if near in land:
                        land.remove(near)
                        stack.append(near)
        return islands
