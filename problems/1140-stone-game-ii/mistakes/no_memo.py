# verdict: time_limit
# hint: the same position is played out again and again; store it by start and M

from __future__ import annotations


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        def most(start: int, m: int) -> int:
            if start + 2 * m >= len(piles):
                return sum(piles[start:])
            return sum(piles[start:]) - min(most(start + x, max(m, x)) for x in range(1, 2 * m + 1))

        return most(0, 1)
