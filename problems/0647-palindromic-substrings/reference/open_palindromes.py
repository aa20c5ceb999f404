"""Keeps the starts of the palindromes that end at the current letter. O(n²)."""

from __future__ import annotations


class Solution:
    def countSubstrings(self, s: str) -> int:
        total = 0
        starts: list[int] = []
        for end, letter in enumerate(s):
            starts = [start - 1 for start in [*starts, end] if start > 0 and s[start - 1] == letter]
            starts.append(end)
            total += len(starts)
        return total
