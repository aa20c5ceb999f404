# verdict: wrong_answer
# hint: runs can overlap, so the sorted hand does not list them one after another

from __future__ import annotations


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        cards = sorted(hand)
        steps = (cards[at] - cards[at - 1] for at in range(len(cards)) if at % groupSize)
        return len(cards) % groupSize == 0 and all(step == 1 for step in steps)
