# verdict: time_limit
# hint: each remainder is solved again and again; store it

from __future__ import annotations


class Solution:
    def integerBreak(self, n: int) -> int:
        best = 0
        for first in range(1, n):
            best = max(best, first * max(n - first, self.integerBreak(n - first)))
        return best
