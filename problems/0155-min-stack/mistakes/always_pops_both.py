# verdict: wrong_answer
# hint: the stack of minimums loses its top only when that very value is popped

from __future__ import annotations


class MinStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.lows: list[int] = []

    def push(self, val: int) -> None:
        self.values.append(val)
        if not self.lows or val <= self.lows[-1]:
            self.lows.append(val)

    def pop(self) -> None:
        self.values.pop()
        if len(self.lows) > 1:
            self.lows.pop()

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.lows[-1]
