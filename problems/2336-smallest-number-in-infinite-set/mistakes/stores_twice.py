# verdict: wrong_answer
# hint: a number that is added back twice is in the set once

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
            heappush(self.returned, num)
