"""Puts each bit straight into its mirror place."""

from __future__ import annotations


class Solution:
    def reverseBits(self, n: int) -> int:
        return sum((n >> place & 1) << (31 - place) for place in range(32))
