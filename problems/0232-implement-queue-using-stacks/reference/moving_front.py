from __future__ import annotations


class MyQueue:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.front = 0

    def push(self, x: int) -> None:
        self.values.append(x)

    def pop(self) -> int:
        self.front += 1
        return self.values[self.front - 1]

    def peek(self) -> int:
        return self.values[self.front]

    def empty(self) -> bool:
        return self.front == len(self.values)
