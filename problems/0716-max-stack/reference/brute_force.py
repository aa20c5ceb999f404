"""One list, searched for its maximum. O(n)."""

from __future__ import annotations


class MaxStack:
    def __init__(self) -> None:
        self.values: list[int] = []

    def push(self, x: int) -> None:
        self.values.append(x)

    def pop(self) -> int:
        return self.values.pop()

    def top(self) -> int:
        return self.values[-1]

    def peekMax(self) -> int:
        return max(self.values)

    def popMax(self) -> int:
        _, at = max((value, at) for at, value in enumerate(self.values))
        return self.values.pop(at)
