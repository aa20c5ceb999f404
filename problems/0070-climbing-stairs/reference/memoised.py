"""Follows the recurrence, and works out each step's count only once. O(n)."""

from __future__ import annotations


class Solution:
    def climbStairs(self, n: int) -> int:
        known = {0: 1, 1: 1}

        def ways(step: int) -> int:
            if step not in known:
                known[step] = ways(step - 1) + ways(step - 2)
            return known[step]

        return ways(n)
