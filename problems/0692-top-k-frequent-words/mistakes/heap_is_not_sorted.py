# verdict: wrong_answer
# hint: the first k places of a heap are not its k least, in order

from __future__ import annotations

from collections import Counter
from heapq import heapify


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        heap = [(-count, word) for word, count in Counter(words).items()]
        heapify(heap)
        best: list[str] = []
        for _ in range(k):
            best.append(heap[len(best)][1])
        return best
