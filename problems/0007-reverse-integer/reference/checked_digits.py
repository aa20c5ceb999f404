"""Move the digits across, checking first. O(log x)."""

from __future__ import annotations


class Solution:
    def reverse(self, x: int) -> int:
        limit = 2**31 - 1
        rest, result = abs(x), 0
        while rest > 0:
            if result > limit // 10:  # One more digit would overflow.
                return 0
            result = result * 10 + rest % 10
            rest //= 10
        return -result if x < 0 else result
