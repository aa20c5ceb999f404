"""Count everything on each pop. O(n)."""

from __future__ import annotations

from collections import Counter


class FreqStack:
    def __init__(self) -> None:
        self.items: list[int] = []

    def push(self, val: int) -> None:
        self.items.append(val)

    def pop(self) -> int:
        counts = Counter(self.items)
        return self.items.pop(max(range(len(self.items)), key=lambda i: (counts[self.items[i]], i)))
