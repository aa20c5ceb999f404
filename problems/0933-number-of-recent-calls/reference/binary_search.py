"""Keeps every time, and finds where the window begins. O(log n) a call."""

from __future__ import annotations

from bisect import bisect_left


class RecentCounter:
    def __init__(self) -> None:
        self.times: list[int] = []

    def ping(self, t: int) -> int:
        self.times.append(t)
        return len(self.times) - bisect_left(self.times, t - 3000)
