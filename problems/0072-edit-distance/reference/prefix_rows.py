"""Builds each row of distances between prefixes from the row above. O(m·n)."""

from __future__ import annotations


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        m, n = len(word1), len(word2)
        above = list(range(n + 1))
        for i in range(1, m + 1):
            row = [i] + [0] * n
            for j in range(1, n + 1):
                if word1[i - 1] == word2[j - 1]:
                    row[j] = above[j - 1]
                else:
                    # The three choices are to change, remove or add a letter.
                    row[j] = 1 + min(above[j - 1], above[j], row[j - 1])
            above = row
        return above[n]
