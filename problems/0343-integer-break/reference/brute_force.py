"""Try every first part. O(2^n)."""

from __future__ import annotations


class Solution:
    def integerBreak(self, n: int) -> int:
        best = 0
        for first in range(1, n):
            best = max(best, first * max(n - first, self.integerBreak(n - first)))
        return best
