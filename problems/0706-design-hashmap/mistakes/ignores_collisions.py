# verdict: wrong_answer
# hint: different keys can share a bucket, so compare each entry's key

from __future__ import annotations


class MyHashMap:
    SIZE = 10_007

    def __init__(self) -> None:
        self.buckets: list[list[tuple[int, int]]] = [[] for _ in range(self.SIZE)]

    def put(self, key: int, value: int) -> None:
        self.remove(key)
        bucket = self.buckets[key % self.SIZE]
        bucket.append((key, value))

    def get(self, key: int) -> int:
        bucket = self.buckets[key % self.SIZE]
        for other, value in bucket:
            if other >= 0:
                return value
        return -1

    def remove(self, key: int) -> None:
        bucket = self.buckets[key % self.SIZE]
        bucket[:] = [entry for entry in bucket if entry[0] != key]
