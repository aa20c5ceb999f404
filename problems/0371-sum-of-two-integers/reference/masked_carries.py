"""Carries within 32 bits, then restores the sign. At most 32 rounds."""

from __future__ import annotations


class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF
        while b & mask:
            a, b = a ^ b, (a & b) << 1
        a &= mask
        return ~(a ^ mask) if a >> 31 else a
