# verdict: wrong_answer
# hint: M becomes the larger of M and X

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

            return suffix[start] - min(most(start + x, x) for x in range(1, 2 * m + 1))

        return most(0, 1)
