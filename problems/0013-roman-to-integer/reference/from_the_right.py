"""Subtract a symbol that stands before a larger one. O(n)."""

from __future__ import annotations


class Solution:
    def romanToInt(self, s: str) -> int:
        worth = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
        total = 0
        after = 0  # The value of the symbol to the right.
        for symbol in reversed(s):
            value = worth[symbol]
            total += -value if value < after else value
            after = value
        return total
