# verdict: wrong_answer
# hint: a list is not a heap until it has been heapified

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-stone for stone in stones]
        while len(heap) > 1:
            difference = heappop(heap) - heappop(heap)
            if difference:
                heappush(heap, difference)
        return -heap[0] if heap else 0
