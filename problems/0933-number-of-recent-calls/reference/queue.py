"""Drops old requests from the front of a queue. O(1) a call, amortised."""

from __future__ import annotations

from collections import deque


class RecentCounter:
    def __init__(self) -> None:
        self.recent: deque[int] = deque()

    def ping(self, t: int) -> int:
        self.recent.append(t)
        # The queue cannot run empty, because t itself is recent.
        while self.recent[0] < t - 3000:
            self.recent.popleft()
        return len(self.recent)
