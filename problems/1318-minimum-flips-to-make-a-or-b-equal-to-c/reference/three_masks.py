"""Count the bits of three masks. O(log top)."""

from __future__ import annotations


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        to_clear = (a & ~c).bit_count() + (b & ~c).bit_count()
        to_set = (c & ~(a | b)).bit_count()
        return to_clear + to_set
