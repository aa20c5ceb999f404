"""Count, heapify, and pop k times. O(n + k log n)."""

from __future__ import annotations

from collections import Counter
from heapq import heapify, heappop


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        heap = [(-count, word) for word, count in Counter(words).items()]  # The least pair is the best word.
        heapify(heap)
        best: list[str] = []
        for _ in range(k):
            best.append(heappop(heap)[1])
        return best
