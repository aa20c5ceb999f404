"""One bucket for each of the last 300 seconds. O(1)."""

from __future__ import annotations


class HitCounter:
    def __init__(self) -> None:
        self.buckets = [(0, 0)] * 300  # A second, and its hits.

    def hit(self, timestamp: int) -> None:
        second, count = self.buckets[timestamp % 300]
        self.buckets[timestamp % 300] = (timestamp, count + 1 if second == timestamp else 1)

    def getHits(self, timestamp: int) -> int:
        return sum(count for second, count in self.buckets if timestamp - second < 300)
