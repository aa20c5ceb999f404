"""Counts the tilings with each shape of edge. O(n)."""

from __future__ import annotations


class Solution:
    def numTilings(self, n: int) -> int:
        modulus = 1_000_000_007
        # At width i, these are full(i - 1), full(i) and ragged(i). The first width is 1.
        shorter, full, ragged = 1, 1, 0
        for _ in range(n - 1):
            shorter, full, ragged = full, (full + shorter + ragged) % modulus, (ragged + 2 * shorter) % modulus
        return full
