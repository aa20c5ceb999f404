# verdict: wrong_answer
# hint: a robot that starts on the goal has one route, with no moves

from __future__ import annotations

from math import comb


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return comb(m + n - 2, m - 1) if m + n > 2 else 0
