# verdict: time_limit
# hint: there can be ten billion pairs; sort the potions and binary search

from __future__ import annotations


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        return [sum(spell * potion >= success for potion in potions) for spell in spells]
