"""Stores each value with the minimum up to it. O(1) a call."""

from __future__ import annotations


class MinStack:
    def __init__(self) -> None:
        # Each entry is a value, and the minimum of that value and all below it.
        self.entries: list[tuple[int, int]] = []

    def push(self, val: int) -> None:
        least = min(val, self.entries[-1][1]) if self.entries else val
        self.entries.append((val, least))

    def pop(self) -> None:
        self.entries.pop()

    def top(self) -> int:
        return self.entries[-1][0]

    def getMin(self) -> int:
        return self.entries[-1][1]
