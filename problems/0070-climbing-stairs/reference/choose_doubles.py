"""For each number of double moves, counts where they can go. O(n) binomials."""

from __future__ import annotations

from math import comb


class Solution:
    def climbStairs(self, n: int) -> int:
        return sum(comb(n - doubles, doubles) for doubles in range(n // 2 + 1))
