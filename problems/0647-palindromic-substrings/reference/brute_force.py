"""Tests every substring. O(n³)."""

from __future__ import annotations


class Solution:
    def countSubstrings(self, s: str) -> int:
        pieces = (s[start:end] for end in range(len(s) + 1) for start in range(end))
        return sum(piece == piece[::-1] for piece in pieces)
