"""Play out every game. O(2^n)."""

from __future__ import annotations


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        def lead(left: int, right: int) -> int:
            if left == right:
                return piles[left]
            return max(piles[left] - lead(left + 1, right), piles[right] - lead(left, right - 1))

        return lead(0, len(piles) - 1) > 0
