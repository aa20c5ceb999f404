"""Tries both moves from every step. Exponential."""

from __future__ import annotations


class Solution:
    def climbStairs(self, n: int) -> int:
        if n <= 1:
            return 1
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
