from __future__ import annotations

from bisect import bisect_left, bisect_right


class MyHashSet:
    def __init__(self) -> None:
        self.keys: list[int] = []

    def add(self, key: int) -> None:
        self.keys[bisect_left(self.keys, key) : bisect_right(self.keys, key)] = [key]

    def remove(self, key: int) -> None:
        del self.keys[bisect_left(self.keys, key) : bisect_right(self.keys, key)]

    def contains(self, key: int) -> bool:
        return bisect_left(self.keys, key) < bisect_right(self.keys, key)
