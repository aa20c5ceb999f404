"""The first player can always win. O(1)."""

from __future__ import annotations


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        return True  # Alice takes all the even places or all the odd ones, whichever hold more.
