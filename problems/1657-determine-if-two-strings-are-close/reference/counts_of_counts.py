"""Compares the letters, and how many letters have each count. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def closeStrings(self, word1: str, word2: str) -> bool:
        first, second = Counter(word1), Counter(word2)
        return first.keys() == second.keys() and Counter(first.values()) == Counter(second.values())
