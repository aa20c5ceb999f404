from __future__ import annotations

from itertools import groupby


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        buckets: list[list[str]] = [[] for _ in words]
        for word, copies in groupby(sorted(words)):
            buckets[-len(list(copies))].append(word)
        return [word for bucket in buckets for word in bucket][:k]
