"""Take each word's letter at each index. O(m + n)."""

from __future__ import annotations


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        merged = []
        for at in range(max(len(word1), len(word2))):
            if at < len(word1):
                merged.append(word1[at])
            if at < len(word2):
                merged.append(word2[at])
        return "".join(merged)
