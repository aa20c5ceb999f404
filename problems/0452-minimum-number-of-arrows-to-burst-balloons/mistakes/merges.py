# verdict: wrong_answer
# hint: a chain of overlaps need not share one position

from __future__ import annotations

from math import inf


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows, limit = 0, -inf
        for start, end in sorted(points):
            if start > limit:
                arrows, limit = arrows + 1, end
            else:
                limit = max(limit, end)
        return arrows
