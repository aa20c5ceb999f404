"""Clear the lowest 1 until none is left. O(log n)."""

from __future__ import annotations


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n != 0:
            n &= n - 1  # Clears the lowest 1.
            ones += 1
        return ones
