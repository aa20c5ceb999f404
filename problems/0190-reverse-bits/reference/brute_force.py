"""Reverses the padded binary text."""

from __future__ import annotations


class Solution:
    def reverseBits(self, n: int) -> int:
        return int(f"{n:032b}"[::-1], 2)
