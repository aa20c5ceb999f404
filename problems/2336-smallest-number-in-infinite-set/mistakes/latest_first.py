# verdict: wrong_answer
# hint: numbers that were added back leave smallest first

from __future__ import annotations

from heapq import heappush


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.out: set[int] = set()
        self.returned: list[int] = []

    def popSmallest(self) -> int:
        number = self.returned.pop() if self.returned else len(self.out) + 1
        self.out.add(number)
        return number

    def addBack(self, num: int) -> None:
        if num in self.out:
            self.out.remove(num)
            heappush(self.returned, num)
