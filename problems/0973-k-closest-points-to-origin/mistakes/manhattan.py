# verdict: wrong_answer
# hint: distance is measured in a straight line, not along the axes

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        heap: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(heap, (-(abs(x) + abs(y)), x, y))
            if len(heap) > k:
                heappop(heap)
        return [[x, y] for _, x, y in heap]
