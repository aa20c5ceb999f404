# verdict: wrong_answer
# hint: intervals can begin below zero

from __future__ import annotations


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        removed, free_from = 0, 0
        for start, end in sorted(intervals):
            if start >= free_from:
                free_from = end
            else:
                removed += 1
                free_from = min(free_from, end)
        return removed
