"""Keep every hit, and count afresh. O(n)."""

from __future__ import annotations


class HitCounter:
    def __init__(self) -> None:
        self.hits: list[int] = []

    def hit(self, timestamp: int) -> None:
        self.hits.append(timestamp)

    def getHits(self, timestamp: int) -> int:
        return sum(timestamp - time < 300 for time in self.hits)
