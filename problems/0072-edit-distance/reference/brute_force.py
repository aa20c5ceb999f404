"""Tries all three edits at each difference. Exponential."""

from __future__ import annotations


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        if not word1 or not word2:
            return len(word1) + len(word2)
        if word1[0] == word2[0]:
            return self.minDistance(word1[1:], word2[1:])
        return 1 + min(self.minDistance(word1[i:], word2[j:]) for i, j in ((0, 1), (1, 0), (1, 1)))
