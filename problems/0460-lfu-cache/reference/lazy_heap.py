from __future__ import annotations

from heapq import heappop, heappush


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity, self.clock = capacity, 0
        self.entries: dict[int, tuple[int, int, int, int]] = {}
        self.heap: list[tuple[int, int, int, int]] = []

    def use(self, key: int, value: int) -> int:
        self.clock += 1
        uses = self.entries[key][0] if key in self.entries else 0
        self.entries[key] = (uses + 1, self.clock, key, value)
        heappush(self.heap, self.entries[key])
        return value

    def get(self, key: int) -> int:
        return self.use(key, self.entries[key][3]) if key in self.entries else -1

    def put(self, key: int, value: int) -> None:
        while key not in self.entries and len(self.entries) == self.capacity:
            entry = heappop(self.heap)
            if self.entries.get(entry[2]) is entry:
                del self.entries[entry[2]]
        self.use(key, value)
