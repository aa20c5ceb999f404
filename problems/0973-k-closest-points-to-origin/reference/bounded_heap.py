"""Keeps the k nearest in a heap with the furthest on top. O(n log k)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        heap: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(heap, (-(x * x + y * y), x, y))
            if len(heap) > k:
                heappop(heap)
        return [[x, y] for _, x, y in heap]
