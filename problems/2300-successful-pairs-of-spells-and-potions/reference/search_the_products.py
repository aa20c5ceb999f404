"""Sort the potions, and search for the first that works. O((m + n) log m)."""

from __future__ import annotations


class Solution:
    def successfulPairs(self, spells: list[int], potions: list[int], success: int) -> list[int]:
        potions.sort()
        counts = []
        for spell in spells:
            low, high = 0, len(potions)  # Find the first potion that works.
            while low < high:
                middle = (low + high) // 2
                if spell * potions[middle] < success:
                    low = middle + 1
                else:
                    high = middle
            counts.append(len(potions) - low)
        return counts
