# verdict: wrong_answer
# hint: different keys can share a bucket, so store and compare the keys themselves

from __future__ import annotations


class MyHashSet:
    SIZE = 10_007

    def __init__(self) -> None:
        self.buckets: list[list[int]] = [[] for _ in range(self.SIZE)]

    def add(self, key: int) -> None:
        bucket = self.buckets[key % self.SIZE]
        if key not in bucket:
            bucket.append(key)

    def remove(self, key: int) -> None:
        bucket = self.buckets[key % self.SIZE]
        if key in bucket:
            bucket.remove(key)

    def contains(self, key: int) -> bool:
        bucket = self.buckets[key % self.SIZE]
        return bool(bucket)
