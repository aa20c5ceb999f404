"""A min-heap of the k largest. O(log k)."""

from __future__ import annotations

from heapq import heappop, heappush


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest: list[int] = []  # A min-heap, so the weakest of them is on top.
        for number in nums:
            self.add(number)

    def add(self, val: int) -> int:
        heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
