"""Long division in binary. O(log n)."""

from __future__ import annotations


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        left, step, quotient = abs(dividend), abs(divisor), 0
        for bit in reversed(range(32)):
            if step << bit <= left:  # So many copies of the divisor fit at once.
                left -= step << bit
                quotient |= 1 << bit
        if (dividend < 0) != (divisor < 0):
            return -quotient
        return min(quotient, (1 << 31) - 1)
