from __future__ import annotations


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.capacity, self.removed, self.added = k, 0, 0
        self.values: dict[int, int] = {}

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.values[self.added] = value
        self.added += 1
        return True

    def deQueue(self) -> bool:
        if self.isEmpty():
            return False
        del self.values[self.removed]
        self.removed += 1
        return True

    def Front(self) -> int:
        return self.values.get(self.removed, -1)

    def Rear(self) -> int:
        return self.values.get(self.added - 1, -1)

    def isEmpty(self) -> bool:
        return not self.values

    def isFull(self) -> bool:
        return len(self.values) == self.capacity
