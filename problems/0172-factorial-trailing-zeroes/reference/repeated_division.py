"""Count the multiples of each power of 5. O(log n)."""

from __future__ import annotations


class Solution:
    def trailingZeroes(self, n: int) -> int:
        fives = 0
        while n > 0:
            n //= 5  # The multiples of 5, then of 25, then of 125.
            fives += n
        return fives
