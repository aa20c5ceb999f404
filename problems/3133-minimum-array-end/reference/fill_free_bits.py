"""Write n - 1 into the bits that x leaves free. O(log n + log x)."""

from __future__ import annotations


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        count, result, bit = n - 1, x, 1
        while count > 0:
            if x & bit == 0:  # A free place takes the count's lowest bit.
                result |= bit * (count & 1)
                count >>= 1
            bit <<= 1
        return result
