"""A counter, and a heap of the numbers put back. O(log n)."""

from __future__ import annotations

from heapq import heappop, heappush


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.untouched = 1  # Every number from here on is present.
        self.returned: list[int] = []  # A min-heap of the smaller ones that are present.
        self.in_heap: set[int] = set()

    def popSmallest(self) -> int:
        if self.returned:
            number = heappop(self.returned)
            self.in_heap.remove(number)
            return number
        self.untouched += 1
        return self.untouched - 1

    def addBack(self, num: int) -> None:
        if num < self.untouched and num not in self.in_heap:
            heappush(self.returned, num)
            self.in_heap.add(num)
