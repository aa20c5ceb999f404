# verdict: wrong_answer
# hint: the weakest useful strength is the quotient rounded up

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        return [len(potions) - bisect_left(potions, success // spell) for spell in spells]
