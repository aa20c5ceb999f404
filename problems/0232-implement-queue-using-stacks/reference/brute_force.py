"""Put each new item at the bottom. O(n)."""

from __future__ import annotations


class MyQueue:
    def __init__(self) -> None:
        self.stack: list[int] = []  # The oldest is on top.

    def push(self, x: int) -> None:
        spare = []
        while self.stack:
            spare.append(self.stack.pop())
        self.stack.append(x)
        while spare:
            self.stack.append(spare.pop())

    def pop(self) -> int:
        return self.stack.pop()

    def peek(self) -> int:
        return self.stack[-1]

    def empty(self) -> bool:
        return not self.stack
