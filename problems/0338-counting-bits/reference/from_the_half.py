"""Reuse the count of the half. O(n)."""

from __future__ import annotations


class Solution:
    def countBits(self, n: int) -> list[int]:
        counts = [0] * (n + 1)
        for number in range(1, n + 1):
            counts[number] = counts[number >> 1] + (number & 1)  # All but the last bit, and the last.
        return counts
