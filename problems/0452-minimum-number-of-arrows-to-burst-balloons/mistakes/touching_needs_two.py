# verdict: wrong_answer
# hint: balloons that only touch can share an arrow

from __future__ import annotations

from math import inf


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows, limit = 0, -inf
        for start, end in sorted(points):
            if start >= limit:
                arrows, limit = arrows + 1, end
            else:
                limit = min(limit, end)
        return arrows
