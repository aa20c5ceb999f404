"""Looks up the weakest strength that works. O((n + m) log m)."""

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        return [len(potions) - bisect_left(potions, (success + spell - 1) // spell) for spell in spells]
