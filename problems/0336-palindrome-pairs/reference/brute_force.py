"""Join every pair. O(n²·k)."""

from __future__ import annotations

from itertools import permutations


class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        pairs = []
        for i, j in permutations(range(len(words)), 2):
            joined = words[i] + words[j]
            if joined == joined[::-1]:
                pairs.append([i, j])
        return pairs
