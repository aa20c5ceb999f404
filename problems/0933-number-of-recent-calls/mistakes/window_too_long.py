# verdict: wrong_answer
# hint: a request 3,001 ms old no longer counts

from __future__ import annotations

from bisect import bisect_left


class RecentCounter:
    def __init__(self) -> None:
        self.times: list[int] = []

    def ping(self, t: int) -> int:
        self.times.append(t)
        return len(self.times) - bisect_left(self.times, t - 3001)
