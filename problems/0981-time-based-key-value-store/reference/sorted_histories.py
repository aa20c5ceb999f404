"""Search the key's history. O(log n)."""

from __future__ import annotations

from bisect import bisect_right


class TimeMap:
    def __init__(self) -> None:
        self.histories: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        # Times only rise, so appending keeps the history sorted.
        self.histories.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        history = self.histories.get(key, [])
        count = bisect_right(history, timestamp, key=lambda entry: entry[0])  # How many are not too late.
        return history[count - 1][1] if count > 0 else ""
