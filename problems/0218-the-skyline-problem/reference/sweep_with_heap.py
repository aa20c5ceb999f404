"""Sweep over the edges, with a heap of the buildings begun. O(n log n)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def getSkyline(self, buildings: list[list[int]]) -> list[list[int]]:
        heap: list[tuple[int, int]] = []  # The negated height, and the right edge.
        outline: list[list[int]] = []
        begun = 0
        for x in sorted(edge for building in buildings for edge in building[:2]):
            while begun < len(buildings) and buildings[begun][0] <= x:
                heappush(heap, (-buildings[begun][2], buildings[begun][1]))
                begun += 1
            while heap and heap[0][1] <= x:  # An ended building matters only on top.
                heappop(heap)
            height = -heap[0][0] if heap else 0
            if not outline or outline[-1][1] != height:
                outline.append([x, height])
        return outline
