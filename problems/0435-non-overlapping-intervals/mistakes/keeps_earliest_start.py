# verdict: wrong_answer
# hint: at a clash, keep the interval that ends first

from __future__ import annotations

from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, free_from = 0, -inf
        for start, end in sorted(intervals):
            if start >= free_from:
                free_from = end
            else:
                removed += 1
        return removed
