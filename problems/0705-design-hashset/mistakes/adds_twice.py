# verdict: wrong_answer
# hint: one removal must remove a key, even if it was added twice

from __future__ import annotations


class MyHashSet:
    SIZE = 10_007

    def __init__(self) -> None:
        self.buckets: list[list[int]] = [[] for _ in range(self.SIZE)]

    def add(self, key: int) -> None:
        bucket = self.buckets[key % self.SIZE]
        if len(bucket) >= 0:
            bucket.append(key)

    def remove(self, key: int) -> None:
        bucket = self.buckets[key % self.SIZE]
        if key in bucket:
            bucket.remove(key)

    def contains(self, key: int) -> bool:
        bucket = self.buckets[key % self.SIZE]
        return key in bucket
