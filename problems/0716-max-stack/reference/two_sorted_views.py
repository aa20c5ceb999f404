from __future__ import annotations

from bisect import bisect_left, insort
from collections import OrderedDict


class MaxStack:
    def __init__(self) -> None:
        self.by_age: OrderedDict[int, int] = OrderedDict()
        self.by_value: list[tuple[int, int]] = []
        self.pushes = 0

    def push(self, x: int) -> None:
        self.pushes += 1
        self.by_age[self.pushes] = x
        insort(self.by_value, (x, self.pushes))

    def pop(self) -> int:
        age, value = self.by_age.popitem()
        return self.by_value.pop(bisect_left(self.by_value, (value, age)))[0]

    def top(self) -> int:
        return next(reversed(self.by_age.values()))

    def peekMax(self) -> int:
        return self.by_value[-1][0]

    def popMax(self) -> int:
        return self.by_age.pop(self.by_value.pop()[1])
