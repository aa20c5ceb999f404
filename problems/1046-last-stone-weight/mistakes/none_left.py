# verdict: runtime_error
# hint: the last two stones can destroy each other

from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        heap = [-stone for stone in stones]
        heapify(heap)
        while len(heap) > 1:
            difference = heappop(heap) - heappop(heap)
            if difference:
                heappush(heap, difference)
        return -heap[0]
