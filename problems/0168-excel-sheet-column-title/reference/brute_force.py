"""Count up, like an odometer. O(n)."""

from __future__ import annotations


class Solution:
    def convertToTitle(self, columnNumber: int) -> str:
        digits: list[int] = []  # From the right, each 1 to 26.
        for _ in range(columnNumber):
            at = 0
            while at < len(digits) and digits[at] == 26:
                digits[at] = 1
                at += 1
            if at == len(digits):
                digits.append(0)
            digits[at] += 1
        return "".join(chr(ord("A") + digit - 1) for digit in reversed(digits))
