"""Try every square as the next. O(2^n)."""

from __future__ import annotations

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        if n == 0:
            return 0
        return 1 + min(self.numSquares(n - root * root) for root in range(1, isqrt(n) + 1))
