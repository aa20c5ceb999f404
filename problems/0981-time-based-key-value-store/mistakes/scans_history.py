# verdict: time_limit
# hint: a history can be very long; it is sorted, so search it

from __future__ import annotations


class TimeMap:
    def __init__(self) -> None:
        self.records: list[tuple[str, str, int]] = []

    def set(self, key: str, value: str, timestamp: int) -> None:
        self.records.append((key, value, timestamp))

    def get(self, key: str, timestamp: int) -> str:
        latest = ""
        for name, value, time in self.records:
            if name == key and time <= timestamp:
                latest = value
        return latest
