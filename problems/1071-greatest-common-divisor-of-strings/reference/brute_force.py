"""Try every prefix. O(n·(m + n))."""

from __future__ import annotations


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        for size in range(min(len(str1), len(str2)), 0, -1):
            block = str1[:size]
            if block * (len(str1) // size) == str1 and block * (len(str2) // size) == str2:
                return block
        return ""
