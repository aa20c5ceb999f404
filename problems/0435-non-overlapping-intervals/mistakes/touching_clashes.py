# verdict: wrong_answer
# hint: one interval may begin where another ends

from __future__ import annotations

from math import inf


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, free_from = 0, -inf
        for start, end in sorted(intervals):
            if start > free_from:
                free_from = end
            else:
                removed += 1
                free_from = min(free_from, end)
        return removed
