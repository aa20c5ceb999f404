"""Compares at each starting position. O(nm)."""

from __future__ import annotations


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        for start in range(len(haystack) - len(needle) + 1):
            if haystack.startswith(needle, start):
                return start
        return -1
