"""Compares the alphabetically first and last strings. O(nm)."""

from __future__ import annotations


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first, last = min(strs), max(strs)
        for at, letter in enumerate(first):
            if letter != last[at]:
                return first[:at]
        return first
