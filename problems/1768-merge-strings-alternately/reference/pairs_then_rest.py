"""Joins the pairs, and appends what is left. O(m + n)."""

from __future__ import annotations


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        shared = min(len(word1), len(word2))
        return "".join(a + b for a, b in zip(word1, word2)) + word1[shared:] + word2[shared:]
