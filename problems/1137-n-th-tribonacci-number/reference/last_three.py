"""Keeps the last three terms. O(n)."""

from __future__ import annotations


class Solution:
    def tribonacci(self, n: int) -> int:
        if n == 0:
            return 0
        # c starts as term 2, which is also the answer for term 1.
        a, b, c = 0, 1, 1
        for _ in range(2, n):
            a, b, c = b, c, a + b + c
        return c
