from __future__ import annotations

import heapq


class Solution:
    def sumOfLargest(self, nums: list[int], k: int) -> int:
        heap: list[int] = []
        for value in nums:
            heapq.heappush(heap, value)
            if len(heap) > k:
                heapq.heappop(heap)  # The smallest cannot be among the k largest.
        return sum(heap)
