"""Try every swap. O(d³)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def maximumSwap(self, num: int) -> int:
        digits, best = list(str(num)), num
        for i, j in combinations(range(len(digits)), 2):
            swapped = digits.copy()
            swapped[i], swapped[j] = swapped[j], swapped[i]
            best = max(best, int("".join(swapped)))
        return best
