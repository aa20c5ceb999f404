# verdict: wrong_answer
# hint: it matters how many letters have each count

from __future__ import annotations

from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        return (
            first.keys() == second.keys() and len(word1) == len(word2) and set(first.values()) == set(second.values())
        )
