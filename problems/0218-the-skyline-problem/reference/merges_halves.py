from __future__ import annotations

from itertools import groupby


class Solution:
    def getSkyline(self, buildings: list[list[int]]) -> list[list[int]]:
        if len(buildings) == 1:
            return [[buildings[0][0], buildings[0][2]], [buildings[0][1], 0]]
        halves = (buildings[::2], buildings[1::2])
        points = sorted((x, side, y) for side, half in enumerate(halves) for x, y in self.getSkyline(half))
        heights, tallest = [0, 0], {}
        for x, side, y in points:
            heights[side] = y
            tallest[x] = max(heights)
        return [list(next(run)) for _, run in groupby(tallest.items(), key=lambda point: point[1])]
