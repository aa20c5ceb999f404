"""Improves every cell from its neighbours, until nothing changes."""

from __future__ import annotations


class Solution:
    def minimumEffortPath(self, heights: list[list[int]]) -> int:
        effort = {(r, c): 10**6 for r, row in enumerate(heights) for c in range(len(row))}
        effort[0, 0] = 0
        before = None
        while effort != before:
            before = dict(effort)
            for r, c in effort:
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if (y, x) in effort:
                        effort[r, c] = min(effort[r, c], max(effort[y, x], abs(heights[y][x] - heights[r][c])))
        return effort[max(effort)]
