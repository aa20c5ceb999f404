from __future__ import annotations

from collections import deque


class WindowSum:
    def __init__(self, size: int) -> None:
        self.size = size
        self.recent: deque[int] = deque()
        self.sum = 0  # Always the sum of `recent`.

    def add(self, value: int) -> None:
        self.recent.append(value)
        self.sum += value
        if len(self.recent) > self.size:
            self.sum -= self.recent.popleft()

    def total(self) -> int:
        return self.sum
