"""Step to the next number that has all of x's bits. O(n)."""

from __future__ import annotations


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last = x
        for _ in range(n - 1):
            last = (last + 1) | x
        return last
