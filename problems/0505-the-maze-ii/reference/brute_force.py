"""Moves the ball one cell at a time, with its direction in the state."""

from __future__ import annotations


class Solution:
    def shortestDistance(self, maze: list[list[int]], start: list[int], destination: list[int]) -> int:
        empty = {(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell == 0}
        ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        level, distance = {(start[0], start[1], way) for way in ways}, 0
        seen = set(level)
        while level:
            stopped = {(r, c) for r, c, (down, right) in level if (r + down, c + right) not in empty}
            if (destination[0], destination[1]) in stopped:
                return distance
            level |= {(r, c, way) for r, c in stopped for way in ways}
            level = {(r + way[0], c + way[1], way) for r, c, way in level if (r + way[0], c + way[1]) in empty} - seen
            seen |= level
            distance += 1
        return -1
