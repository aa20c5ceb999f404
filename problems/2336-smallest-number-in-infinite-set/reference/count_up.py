"""Count up past the removed numbers. O(n)."""

from __future__ import annotations


class SmallestInfiniteSet:
    def __init__(self) -> None:
        self.removed: set[int] = set()

    def popSmallest(self) -> int:
        number = 1
        while number in self.removed:
            number += 1
        self.removed.add(number)
        return number

    def addBack(self, num: int) -> None:
        self.removed.discard(num)
