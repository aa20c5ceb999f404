# verdict: wrong_answer
# hint: equal numbers each take a place

from __future__ import annotations

from heapq import heappush, heappushpop


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.heap = sorted(set(nums))[-k:]

    def add(self, val: int) -> int:
        if len(self.heap) < self.k:
            heappush(self.heap, val)
        else:
            heappushpop(self.heap, val)
        return self.heap[0]
