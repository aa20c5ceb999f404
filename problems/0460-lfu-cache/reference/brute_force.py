"""Search for the victim. O(capacity)."""

from __future__ import annotations

import itertools


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.clock = itertools.count()
        self.entries: dict[int, tuple[int, int, int]] = {}  # The count, the last use and the value.

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        self.put(key, self.entries[key][2])
        return self.entries[key][2]

    def put(self, key: int, value: int) -> None:
        if key not in self.entries and len(self.entries) == self.capacity:
            del self.entries[min(self.entries, key=lambda other: self.entries[other])]
        count = self.entries[key][0] if key in self.entries else 0
        self.entries[key] = (count + 1, next(self.clock), value)
