"""Keeps the window's characters in a set, and shrinks it until the next one fits. O(n)."""

from __future__ import annotations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window: set[str] = set()
        best = start = 0
        for character in s:
            while character in window:
                window.remove(s[start])
                start += 1
            window.add(character)
            best = max(best, len(window))
        return best
