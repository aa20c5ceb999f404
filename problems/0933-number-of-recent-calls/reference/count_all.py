"""Keeps every time, and counts the recent ones. O(n) a call."""

from __future__ import annotations


class RecentCounter:
    def __init__(self) -> None:
        self.times: list[int] = []

    def ping(self, t: int) -> int:
        self.times.append(t)
        return sum(time >= t - 3000 for time in self.times)
