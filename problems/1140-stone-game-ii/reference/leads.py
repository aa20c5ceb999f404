from __future__ import annotations

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        @cache
        def lead(start: int, m: int) -> int:
            sums = enumerate(accumulate(piles[start : start + 2 * m]), 1)
            return max((taken - lead(start + x, max(m, x)) for x, taken in sums), default=0)

        return (sum(piles) + lead(0, 1)) // 2
