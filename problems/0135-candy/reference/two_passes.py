"""One pass from each side. O(n)."""

from __future__ import annotations


class Solution:
    def candy(self, ratings: list[int]) -> int:
        sweets = [1] * len(ratings)
        for at in range(1, len(ratings)):
            if ratings[at] > ratings[at - 1]:
                sweets[at] = sweets[at - 1] + 1
        for at in range(len(ratings) - 2, -1, -1):
            if ratings[at] > ratings[at + 1]:
                sweets[at] = max(sweets[at], sweets[at + 1] + 1)  # Keep what the left side needs.
        return sum(sweets)
