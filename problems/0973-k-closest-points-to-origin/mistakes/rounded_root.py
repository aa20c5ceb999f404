# verdict: wrong_answer
# hint: rounding the square root makes different distances tie

from __future__ import annotations

from heapq import heappop, heappush
from math import isqrt


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        heap: list[tuple[int, int, int]] = []
        for x, y in points:
            heappush(heap, (-isqrt(x * x + y * y), x, y))
            if len(heap) > k:
                heappop(heap)
        return [[x, y] for _, x, y in heap]
