"""Slide a window of letter counts. O(n)."""

from __future__ import annotations


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted, window = [0] * 26, [0] * 26
        for letter in p:
            wanted[ord(letter) - ord("a")] += 1
        starts: list[int] = []
        for right, letter in enumerate(s):
            window[ord(letter) - ord("a")] += 1
            if right >= len(p):  # One letter leaves on the left.
                window[ord(s[right - len(p)]) - ord("a")] -= 1
            if window == wanted:
                starts.append(right + 1 - len(p))
        return starts
