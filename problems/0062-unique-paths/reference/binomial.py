"""Chooses which of the moves go down. O(min(m, n))."""

from __future__ import annotations

from math import comb


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return comb(m + n - 2, m - 1)
