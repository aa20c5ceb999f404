"""Split, reverse and join. O(n)."""

from __future__ import annotations


class Solution:
    def reverseWords(self, s: str) -> str:
        words = s.split()  # With no argument, it never gives an empty word.
        words.reverse()
        return " ".join(words)
