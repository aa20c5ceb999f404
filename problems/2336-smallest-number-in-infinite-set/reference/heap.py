"""Keeps a heap of the numbers put back, and a set of those that are out. O(log n) a call."""

from __future__ import annotations

from heapq import heappop, heappush


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.out: set[int] = set()
        self.returned: list[int] = []

    def popSmallest(self) -> int:
        number = heappop(self.returned) if self.returned else len(self.out) + 1
        self.out.add(number)
        return number

    def addBack(self, num: int) -> None:
        if num in self.out:
            self.out.remove(num)
            heappush(self.returned, num)
