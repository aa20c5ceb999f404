"""Lists where you could be at each second."""

from __future__ import annotations


class Solution:
    def minimumTime(self, grid: list[list[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        places, time = {(0, 0)}, 0
        while places and (rows - 1, columns - 1) not in places:
            time += 1
            places = {
                (y, x)
                for r, c in places
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                if 0 <= y < rows and 0 <= x < columns and grid[y][x] <= time
            }
        return time if places else -1
