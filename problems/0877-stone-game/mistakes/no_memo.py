# verdict: time_limit
# hint: the same subarray is played out again and again; store its lead

from __future__ import annotations


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        def lead(left: int, right: int) -> int:
            if left == right:
                return piles[left]
            return max(piles[left] - lead(left + 1, right), piles[right] - lead(left, right - 1))

        return lead(0, len(piles) - 1) > 0
