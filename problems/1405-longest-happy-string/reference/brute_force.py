"""Try every next letter, with a memo. O(a·b·c)."""

from __future__ import annotations

from functools import cache


class Solution:
    def longestDiverseString(self, a: int, b: int, c: int) -> str:
        @cache
        def longest(left: tuple[int, ...], tail: str) -> str:
            best = ""
            for i, letter in enumerate("abc"):
                if left[i] > 0 and tail != letter * 2:
                    fewer = (*left[:i], left[i] - 1, *left[i + 1 :])
                    best = max(best, letter + longest(fewer, tail[-1:] + letter), key=len)
            return best

        return longest((a, b, c), "")
