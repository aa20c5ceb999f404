# verdict: wrong_answer
# hint: tied words go in dictionary order, not in order of appearance

from __future__ import annotations

from collections import Counter


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        counts = Counter(words)
        return sorted(counts, key=lambda word: -counts[word])[:k]
