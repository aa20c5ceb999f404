"""Add up the cost of each position. O(log top)."""

from __future__ import annotations


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        flips = 0
        while a or b or c:
            ones = (a & 1) + (b & 1)
            if c & 1 == 0:
                flips += ones  # Every 1 must go.
            elif ones == 0:
                flips += 1
            a, b, c = a >> 1, b >> 1, c >> 1
        return flips
