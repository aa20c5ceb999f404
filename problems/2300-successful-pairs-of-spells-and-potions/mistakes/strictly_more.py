# verdict: wrong_answer
# hint: a product equal to success works

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        return [len(potions) - bisect_left(potions, (success + spell) // spell) for spell in spells]
