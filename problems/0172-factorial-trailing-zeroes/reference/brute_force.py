"""Counts the fives in each factor. O(n)."""

from __future__ import annotations


class Solution:
    def trailingZeroes(self, n: int) -> int:
        zeros = 0
        for factor in range(1, n + 1):
            while factor % 5 == 0:
                factor, zeros = factor // 5, zeros + 1
        return zeros
