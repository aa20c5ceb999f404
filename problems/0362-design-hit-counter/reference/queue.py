"""A queue from which old hits expire. O(1)."""

from __future__ import annotations

from collections import deque


class HitCounter:
    def __init__(self) -> None:
        self.hits: deque[int] = deque()

    def hit(self, timestamp: int) -> None:
        self.hits.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        while self.hits and self.hits[0] <= timestamp - 300:  # The oldest expire first.
            self.hits.popleft()
        return len(self.hits)
