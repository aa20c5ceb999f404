"""A list whose front is removed. O(k)."""

from __future__ import annotations


class MyCircularQueue:
    def __init__(self, k: int) -> None:
        self.k = k
        self.items: list[int] = []

    def enQueue(self, value: int) -> bool:
        has_room = not self.isFull()
        if has_room:
            self.items.append(value)
        return has_room

    def deQueue(self) -> bool:
        has_item = bool(self.items)
        del self.items[:1]
        return has_item

    def Front(self) -> int:
        return self.items[0] if self.items else -1

    def Rear(self) -> int:
        return self.items[-1] if self.items else -1

    def isEmpty(self) -> bool:
        return not self.items

    def isFull(self) -> bool:
        return len(self.items) == self.k
