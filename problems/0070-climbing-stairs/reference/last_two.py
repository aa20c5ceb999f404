"""Each count is the sum of the previous two. O(n)."""

from __future__ import annotations


class Solution:
    def climbStairs(self, n: int) -> int:
        # The ways to reach the step below and the current step, starting with steps 0 and 1.
        below, here = 1, 1
        for _ in range(n - 1):
            below, here = here, below + here
        return here
