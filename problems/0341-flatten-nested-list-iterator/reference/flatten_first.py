"""Flatten everything in the constructor. O(n)."""

from __future__ import annotations

from collections import deque


class NestedIterator:
    def __init__(self, nestedList: list[NestedInteger]) -> None:
        self.values: deque[int] = deque()
        self.collect(nestedList)

    def collect(self, items: list[NestedInteger]) -> None:
        for item in items:
            value = item.getInteger()
            if value is not None:
                self.values.append(value)
            else:
                self.collect(item.getList())

    def next(self) -> int:
        return self.values.popleft()

    def hasNext(self) -> bool:
        return len(self.values) > 0
