"""A list of keys, beside a list of values. O(n)."""

from __future__ import annotations


class MyHashMap:
    def __init__(self) -> None:
        self.keys: list[int] = []
        self.values: list[int] = []

    def put(self, key: int, value: int) -> None:
        if key in self.keys:
            self.values[self.keys.index(key)] = value
        else:
            self.keys.append(key)
            self.values.append(value)

    def get(self, key: int) -> int:
        return self.values[self.keys.index(key)] if key in self.keys else -1

    def remove(self, key: int) -> None:
        if key in self.keys:
            at = self.keys.index(key)
            del self.keys[at], self.values[at]
