# verdict: wrong_answer
# hint: either end may be taken

from __future__ import annotations


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        lead = piles.copy()
        for left in reversed(range(len(piles))):
            for right in range(left + 1, len(piles)):
                lead[right] = piles[left] - lead[right]
        return lead[-1] > 0
