"""Repeats the only block that can be the answer. O(m + n)."""

from __future__ import annotations

from math import gcd


class Solution:
    def gcdOfStrings(self, str1: str, str2: str) -> str:
        size = gcd(len(str1), len(str2))
        block = str1[:size]
        builds_both = all(block * (len(text) // size) == text for text in (str1, str2))
        return block if builds_both else ""
