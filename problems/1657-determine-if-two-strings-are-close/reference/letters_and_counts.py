"""Compares which letters occur, and the sorted counts. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        # No move brings in a new letter.
        if first.keys() != second.keys():
            return False
        # Exchanges can hand the counts out among the letters in any way.
        spread1, spread2 = sorted(first.values()), sorted(second.values())
        return spread1 == spread2
