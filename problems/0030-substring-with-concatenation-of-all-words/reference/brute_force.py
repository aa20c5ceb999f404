"""Cuts and sorts the pieces at every index."""

from __future__ import annotations


class Solution:
    def findSubstring(self, s: str, words: list[str]) -> list[int]:
        width, wanted = len(words[0]), sorted(words)
        span = width * len(words)
        return [
            start
            for start in range(len(s) - span + 1)
            if sorted(s[at : at + width] for at in range(start, start + span, width)) == wanted
        ]
