from __future__ import annotations

from bisect import bisect_left


class MyHashMap:
    def __init__(self) -> None:
        self.pairs: list[list[int]] = []

    def place(self, key: int) -> slice:
        return slice(bisect_left(self.pairs, [key]), bisect_left(self.pairs, [key + 1]))

    def put(self, key: int, value: int) -> None:
        self.pairs[self.place(key)] = [[key, value]]

    def get(self, key: int) -> int:
        return next((value for _, value in self.pairs[self.place(key)]), -1)

    def remove(self, key: int) -> None:
        del self.pairs[self.place(key)]
