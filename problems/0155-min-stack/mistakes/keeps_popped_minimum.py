# verdict: wrong_answer
# hint: when the minimum is popped, the earlier minimum returns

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

    def top(self) -> int:
        return self.values[-1]

    def getMin(self) -> int:
        return self.lows[-1]
