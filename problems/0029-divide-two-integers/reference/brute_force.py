"""Subtract the divisor until nothing is left. O(n)."""

from __future__ import annotations


class Solution:
    def divide(self, dividend: int, divisor: int) -> int:
        left, quotient = abs(dividend), 0
        while left >= abs(divisor):
            left -= abs(divisor)
            quotient += 1
        return -quotient if (dividend < 0) != (divisor < 0) else min(quotient, (1 << 31) - 1)
