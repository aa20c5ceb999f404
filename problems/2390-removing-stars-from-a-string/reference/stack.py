"""Pushes letters, and pops one for each star. O(n)."""

from __future__ import annotations


class Solution:
    def removeStars(self, s: str) -> str:
        # The top is the nearest letter that has not been removed.
        kept: list[str] = []
        for symbol in s:
            if symbol == "*":
                kept.pop()
            else:
                kept.append(symbol)
        return "".join(kept)
