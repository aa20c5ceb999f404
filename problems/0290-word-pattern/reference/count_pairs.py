"""Checks that there are as many different pairs as letters, and as words. O(n)."""

from __future__ import annotations


class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        return len(set(zip(pattern, words))) == len(set(pattern)) == len(set(words))
