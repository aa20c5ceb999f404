# verdict: wrong_answer
# hint: the starting array can have only k - 1 numbers

from __future__ import annotations

from heapq import heappush, heappushpop


class KthLargest:
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.heap = sorted(nums)[-k:]

    def add(self, val: int) -> int:
        if not self.heap:
            heappush(self.heap, val)
        else:
            heappushpop(self.heap, val)
        return self.heap[0]
