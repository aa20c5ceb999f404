"""Searches for each letter from just after the last. O(n)."""

from __future__ import annotations


class Solution:
    def isSubsequence(self, s: str, t: str) -> bool:
        start = 0
        for letter in s:
            found = t.find(letter, start)
            if found < 0:
                return False
            start = found + 1
        return True
