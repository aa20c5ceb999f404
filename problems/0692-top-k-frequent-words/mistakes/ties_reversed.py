# verdict: wrong_answer
# hint: tied words go in dictionary order, not its reverse

from __future__ import annotations

from collections import Counter


class Solution:
    def topKFrequent(self, words: list[str], k: int) -> list[str]:
        counts = Counter(words)
        return sorted(counts, key=lambda word: (counts[word], word), reverse=True)[:k]
