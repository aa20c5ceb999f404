# verdict: wrong_answer
# hint: a new number below the kth largest must not displace it

from __future__ import annotations

from heapq import heappush, heapreplace


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.heap = sorted(nums)[-k:]

    def add(self, val: int) -> int:
        if len(self.heap) < self.k:
            heappush(self.heap, val)
        else:
            heapreplace(self.heap, val)
        return self.heap[0]
