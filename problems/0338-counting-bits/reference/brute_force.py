"""Counts the ones in each number's binary text. O(n log n)."""

from __future__ import annotations


class Solution:
    def countBits(self, n: int) -> list[int]:
        return [bin(number).count("1") for number in range(n + 1)]
