"""Reads the lowest bit, and shifts it away. O(log n)."""

from __future__ import annotations


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n > 0:
            ones += n & 1
            n >>= 1
        return ones
