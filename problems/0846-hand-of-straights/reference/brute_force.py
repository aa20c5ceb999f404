"""Searches the list for each card of each run. O(n²)."""

from __future__ import annotations


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        cards = sorted(hand)
        while cards:
            for card in range(cards[0], cards[0] + groupSize):
                if card not in cards:
                    return False
                cards.remove(card)
        return True
