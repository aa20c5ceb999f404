# verdict: wrong_answer
# hint: there is one way to climb no steps, so two steps have two ways

from __future__ import annotations


class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 0, 1
        for _ in range(n - 1):
            below, here = here, below + here
        return here
