"""Split into digits and carries, and repeat. O(1)."""

from __future__ import annotations


class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF  # Python's integers have no width, so keep to 32 bits.
        while b & mask:
            a, b = a ^ b, (a & b) << 1
        a &= mask
        # If bit 31 is set, make it negative: flip the low 32 bits, and then all of them.
        return ~(a ^ mask) if a >> 31 else a
