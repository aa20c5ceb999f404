"""Builds each row of distances from the one above. O(m · n)."""

from __future__ import annotations


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        above = list(range(len(word2) + 1))
        for letter in word1:
            row = [above[0] + 1]
            for at, other in enumerate(word2):
                row.append(min(above[at] + (letter != other), above[at + 1] + 1, row[at] + 1))
            above = row
        return above[-1]
