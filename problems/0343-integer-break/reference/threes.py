"""Use as many threes as you can. O(log n)."""

from __future__ import annotations


class Solution:
    def integerBreak(self, n: int) -> int:
        if n <= 3:
            return n - 1
        threes = (n - 2) // 3  # This leaves 2, 3 or 4, which stays whole.
        return int(3**threes * (n - 3 * threes))
