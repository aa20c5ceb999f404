"""Tests every substring. O(n³)."""

from __future__ import annotations


class Solution:
    def longestPalindrome(self, s: str) -> str:
        pieces = (s[start:end] for end in range(len(s), 0, -1) for start in range(end))
        return max((piece for piece in pieces if piece == piece[::-1]), key=len)
