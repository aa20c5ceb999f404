# verdict: wrong_answer
# hint: only the smallest remaining card is sure to begin a run

from __future__ import annotations

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in hand:
            if left[first] > 0:
                for card in range(first, first + groupSize):
                    if left[card] == 0:
                        return False
                    left[card] -= 1
        return True
