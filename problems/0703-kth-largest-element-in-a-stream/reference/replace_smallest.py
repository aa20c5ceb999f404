"""Lets each new number compete with the least of the k largest. O(log k) a call."""

from __future__ import annotations

from heapq import heappush, heappushpop


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.heap = sorted(nums)[-k:]

    def add(self, val: int) -> int:
        if len(self.heap) < self.k:
            heappush(self.heap, val)
        else:
            heappushpop(self.heap, val)
        return self.heap[0]
