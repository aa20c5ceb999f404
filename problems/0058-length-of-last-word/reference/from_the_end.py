"""Scan from the end. O(n)."""

from __future__ import annotations


class Solution:
    def lengthOfLastWord(self, s: str) -> int:
        end = len(s) - 1
        while s[end] == " ":  # There is a word, so this stops.
            end -= 1
        start = end
        while start >= 0 and s[start] != " ":
            start -= 1
        return end - start
