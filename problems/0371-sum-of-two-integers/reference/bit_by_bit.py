"""Add one place at a time. O(1)."""

from __future__ import annotations


class Solution:
    def getSum(self, a: int, b: int) -> int:
        total = carry = 0
        for place in range(32):
            x, y = (a >> place) & 1, (b >> place) & 1
            total |= (x ^ y ^ carry) << place
            carry = (x & y) | (x & carry) | (y & carry)
        return ~(total ^ 0xFFFFFFFF) if total >> 31 else total  # Bit 31 is the sign.
