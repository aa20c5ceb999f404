"""Repeated squaring. O(log n)."""

from __future__ import annotations


class Solution:
    def myPow(self, x: float, n: int) -> float:
        base = 1 / x if n < 0 else x
        exponent = abs(n)
        result = 1.0
        while exponent > 0:
            if exponent % 2 == 1:  # One factor has no partner.
                result *= base
            base *= base
            exponent //= 2
        return result
