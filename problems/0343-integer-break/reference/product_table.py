"""The best product for each total. O(n²)."""

from __future__ import annotations


class Solution:
    def integerBreak(self, n: int) -> int:
        best = [0] * (n + 1)  # The greatest product of at least two parts.
        for total in range(2, n + 1):
            for first in range(1, total):
                rest = total - first
                best[total] = max(best[total], first * max(rest, best[rest]))
        return best[n]
