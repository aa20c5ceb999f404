# verdict: wrong_answer
# hint: there must be at least two parts

from __future__ import annotations


class Solution:
    def integerBreak(self, n: int) -> int:
        best = [0] * (n + 1)
        for total in range(2, n + 1):
            for first in range(1, total):
                rest = total - first
                best[total] = max(best[total], first * max(rest, best[rest]))
        return max(n, best[n])
