# verdict: wrong_answer
# hint: a value set at exactly the time asked about counts

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict


class TimeMap:
    def __init__(self) -> None:
        self.times: dict[str, list[int]] = defaultdict(list)
        self.values: dict[str, list[str]] = defaultdict(list)

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.times[key].append(timestamp)
        self.values[key].append(value)

    def get(self, key: str, timestamp: int) -> str:
        count = bisect_left(self.times[key], timestamp)
        return self.values[key][count - 1] if count else ""
