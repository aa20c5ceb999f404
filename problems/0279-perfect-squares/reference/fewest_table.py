"""The fewest squares for each total. O(n·√n)."""

from __future__ import annotations

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        fewest = [0]  # fewest[total] is the answer for that total.
        for total in range(1, n + 1):
            fewest.append(1 + min([fewest[total - root * root] for root in range(1, isqrt(total) + 1)]))
        return fewest[n]
