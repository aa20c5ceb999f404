"""The most that the mover gets, for each position and M. O(n³)."""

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
            # The mover gets whatever the opponent does not.
            return suffix[start] - min(most(start + x, max(m, x)) for x in range(1, 2 * m + 1))

        return most(0, 1)
