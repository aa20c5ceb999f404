"""Raises whoever breaks a rule, until nobody does. O(n²)."""

from __future__ import annotations


class Solution:
    def candy(self, ratings: list[int]) -> int:
        sweets = [1] * len(ratings)
        total = 0
        while total != sum(sweets):
            total = sum(sweets)
            for at in range(1, len(ratings)):
                for high, low in ((at, at - 1), (at - 1, at)):
                    if ratings[high] > ratings[low]:
                        sweets[high] = max(sweets[high], sweets[low] + 1)
        return total
