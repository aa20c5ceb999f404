# verdict: time_limit
# hint: looking at every building at every edge is quadratic; keep a heap

from __future__ import annotations


class Solution:
    def getSkyline(self, buildings: list[list[int]]) -> list[list[int]]:
        outline: list[list[int]] = []
        for x in sorted(edge for building in buildings for edge in building[:2]):
            height = max((tall for left, right, tall in buildings if left <= x and x - right < 0), default=0)
            if not outline or outline[-1][1] != height:
                outline.append([x, height])
        return outline
