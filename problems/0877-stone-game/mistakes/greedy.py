# verdict: wrong_answer
# hint: the larger end may uncover a still larger pile

from __future__ import annotations


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        lead = piles.copy()
        for left in reversed(range(len(piles))):
            for right in range(left + 1, len(piles)):
                lead[right] = (
                    piles[left] - lead[right] if piles[left] >= piles[right] else piles[right] - lead[right - 1]
                )
        return lead[-1] > 0
