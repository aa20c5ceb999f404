# verdict: wrong_answer
# hint: a request exactly 3,000 ms old still counts

from __future__ import annotations

from bisect import bisect_right


class RecentCounter:
    def __init__(self) -> None:
        self.times: list[int] = []

    def ping(self, t: int) -> int:
        self.times.append(t)
        return len(self.times) - bisect_right(self.times, t - 3000)
