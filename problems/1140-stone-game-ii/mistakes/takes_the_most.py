# verdict: wrong_answer
# hint: taking more piles lets the opponent take more too

from __future__ import annotations

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        suffix = list(accumulate(reversed(piles)))[::-1]

        @cache
        def most(start: int, m: int) -> int:
            if start + 2 * m >= len(piles):
                return suffix[start]

            return suffix[start] - min(most(start + x, max(m, x)) for x in [2 * m])

        return most(0, 1)
