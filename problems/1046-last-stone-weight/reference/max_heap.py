"""A max-heap of the stones. O(n log n)."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-stone for stone in stones]  # Negated, so that the heaviest is on top.
        heapify(heap)
        while len(heap) > 1:
            heaviest, second = -heappop(heap), -heappop(heap)
            if heaviest > second:
                heappush(heap, -(heaviest - second))
        return -heap[0] if heap else 0
