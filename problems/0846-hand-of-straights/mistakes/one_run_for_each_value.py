# verdict: wrong_answer
# hint: several runs can begin at the same value

from __future__ import annotations

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in sorted(left):
            if left[first] > 0:
                for card in range(first, first + groupSize):
                    if left[card] == 0:
                        return False
                    left[card] -= 1
        return True
