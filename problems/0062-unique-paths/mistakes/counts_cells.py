# verdict: wrong_answer
# hint: crossing m rows takes m - 1 moves

from __future__ import annotations

from math import comb


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return comb(m + n, m)
