"""Grows a region by the gentlest step out of it. O(mn log mn)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        rows, columns = len(heights), len(heights[0])
        reached = set()
        frontier = [(0, 0, 0)]
        effort = 0
        while (rows - 1, columns - 1) not in reached:
            step, r, c = heappop(frontier)
            if (r, c) in reached:
                continue
            reached.add((r, c))
            effort = max(effort, step)
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < rows and 0 <= x < columns and (y, x) not in reached:
                    heappush(frontier, (abs(heights[y][x] - heights[r][c]), y, x))
        return effort
