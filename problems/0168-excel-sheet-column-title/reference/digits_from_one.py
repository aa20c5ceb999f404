"""Convert to base 26, subtracting one at each step. O(log n)."""

from __future__ import annotations


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        letters = []
        while columnNumber > 0:
            columnNumber, digit = divmod(columnNumber - 1, 26)  # There is no digit for zero.
            letters.append(chr(ord("A") + digit))
        return "".join(reversed(letters))
