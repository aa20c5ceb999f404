"""Reads from a copy."""

from __future__ import annotations


class Solution:
    def reverseString(self, s: list[str]) -> None:
        copy = s.copy()
        for i in range(len(s)):
            s[i] = copy[len(s) - 1 - i]
