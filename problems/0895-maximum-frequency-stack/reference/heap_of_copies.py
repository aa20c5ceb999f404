from __future__ import annotations

from collections import Counter
from heapq import heappop, heappush


class FreqStack:
    def __init__(self) -> None:
        self.counts: Counter[int] = Counter()
        self.heap: list[tuple[int, int, int]] = []
        self.pushes = 0

    def push(self, val: int) -> None:
        self.counts[val] += 1
        self.pushes += 1
        heappush(self.heap, (-self.counts[val], -self.pushes, val))

    def pop(self) -> int:
        val = heappop(self.heap)[2]
        self.counts[val] -= 1
        return val
