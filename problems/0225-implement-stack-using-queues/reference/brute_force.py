"""Another method, which checks the main one."""

from __future__ import annotations


class MyStack:
    def __init__(self) -> None:
        self.items: list[int] = []

    def push(self, x: int) -> None:
        self.items.append(x)

    def pop(self) -> int:
        return self.items.pop()

    def top(self) -> int:
        return self.items[-1]

    def empty(self) -> bool:
        return not self.items
