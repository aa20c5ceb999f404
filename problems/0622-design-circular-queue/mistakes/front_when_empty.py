# verdict: wrong_answer
# hint: `Front` must return -1 when the queue is empty

from __future__ import annotations


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.slots = [0] * k
        self.head = 0
        self.size = 0

    def enQueue(self, value: int) -> bool:
        if self.isFull():
            return False
        self.slots[(self.head + self.size) % len(self.slots)] = value
        self.size += 1
        return True

    def deQueue(self) -> bool:
        if self.isEmpty():
            return False
        self.head = (self.head + 1) % len(self.slots)
        self.size -= 1
        return True

    def Front(self) -> int:
        return self.slots[self.head]

    def Rear(self) -> int:
        return -1 if self.isEmpty() else self.slots[(self.head + self.size - 1) % len(self.slots)]

    def isEmpty(self) -> bool:
        return self.size == 0

    def isFull(self) -> bool:
        return self.size == len(self.slots)
