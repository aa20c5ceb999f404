# verdict: wrong_answer
# hint: a lead of one stone is a win

from __future__ import annotations


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        lead = piles.copy()
        for left in reversed(range(len(piles))):
            for right in range(left + 1, len(piles)):
                lead[right] = max(piles[left] - lead[right], piles[right] - lead[right - 1])
        return lead[-1] > 1
