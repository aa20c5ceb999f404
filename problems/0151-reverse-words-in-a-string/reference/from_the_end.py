"""Cuts words off from the right. O(n)."""

from __future__ import annotations


class Solution:
    def reverseWords(self, s: str) -> str:
        words = []
        end = len(s)
        while end > 0:
            space = s.rfind(" ", 0, end)
            if space + 1 < end:
                words.append(s[space + 1 : end])
            end = space
        return " ".join(words)
