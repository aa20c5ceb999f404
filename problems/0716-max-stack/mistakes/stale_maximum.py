# verdict: wrong_answer
# hint: a popped value must not be the maximum later

from __future__ import annotations

from heapq import heappop, heappush


class MaxStack:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.gone: set[int] = set()
        self.stack: list[int] = []
        self.heap: list[tuple[int, int]] = []

    def push(self, x: int) -> None:
        index = len(self.values)
        self.values.append(x)
        self.stack.append(index)
        heappush(self.heap, (-x, -index))

    def top(self) -> int:
        while self.stack[-1] in self.gone:
            self.stack.pop()
        return self.values[self.stack[-1]]

    def pop(self) -> int:
        value = self.top()
        self.gone.add(self.stack[-1])
        return value

    def peekMax(self) -> int:
        while -self.heap[0][1] in self.gone and -self.heap[0][1] != self.stack[-1]:
            heappop(self.heap)
        return -self.heap[0][0]

    def popMax(self) -> int:
        value = self.peekMax()
        self.gone.add(-self.heap[0][1])
        return value
