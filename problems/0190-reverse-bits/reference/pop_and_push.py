"""Push the bits on in the opposite order. O(1)."""

from __future__ import annotations


class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for place in range(32):  # The zeros in front count too.
            bit = (n >> place) & 1
            result = (result << 1) | bit
        return result
