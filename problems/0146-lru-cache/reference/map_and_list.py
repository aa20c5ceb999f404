"""A hash map finds each entry, and a doubly linked ring keeps them in order of use. O(1) a call."""

from __future__ import annotations


class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key, self.value = key, value
        self.older: Entry = self
        self.newer: Entry = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        # The dummy closes the ring: the oldest entry comes after it, and the newest before it.
        self.dummy = Entry(0, 0)

    def unlink(self, entry: Entry) -> None:
        entry.older.newer = entry.newer
        entry.newer.older = entry.older

    def link_as_newest(self, entry: Entry) -> None:
        entry.older, entry.newer = self.dummy.older, self.dummy
        entry.older.newer = entry
        self.dummy.older = entry

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self.unlink(entry)
        self.link_as_newest(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.unlink(self.entries[key])
        elif len(self.entries) == self.capacity:
            oldest = self.dummy.newer
            self.unlink(oldest)
            del self.entries[oldest.key]
        self.entries[key] = Entry(key, value)
        self.link_as_newest(self.entries[key])
