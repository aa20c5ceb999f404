# verdict: wrong_answer
# hint: a value equal to the minimum must be recorded too, or popping one copy loses both

from __future__ import annotations


class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.lows: list[int] = []

    def push(self, val: int) -> None:
        self.values.append(val)
        if not self.lows or val < self.lows[-1]:
            self.lows.append(val)

    def pop(self) -> None:
        if self.values.pop() in self.lows[-1:]:
            self.lows.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return (self.lows or self.values)[-1]
