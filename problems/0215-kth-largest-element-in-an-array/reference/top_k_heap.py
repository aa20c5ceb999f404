"""A min-heap of the k largest. O(n log k)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        largest: list[int] = []  # A min-heap, so the weakest of them is on top.
        for number in nums:
            heappush(largest, number)
            if len(largest) > k:
                heappop(largest)
        return largest[0]
