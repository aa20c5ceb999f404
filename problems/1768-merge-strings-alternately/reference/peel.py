"""Peel off the first letters. O((m + n)²)."""

from __future__ import annotations


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        merged = ""
        while word1 or word2:
            merged += word1[:1] + word2[:1]
            word1, word2 = word1[1:], word2[1:]
        return merged
