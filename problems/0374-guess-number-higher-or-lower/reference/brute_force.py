"""Tries every number in turn. O(n)."""

from __future__ import annotations


class Solution:
    def guessNumber(self, n: int) -> int:
        return next(number for number in range(1, n + 1) if guess(number) == 0)
