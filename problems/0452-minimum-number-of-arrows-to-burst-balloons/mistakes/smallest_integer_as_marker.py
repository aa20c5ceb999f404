# verdict: wrong_answer
# hint: a balloon can start at the smallest integer

from __future__ import annotations


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows, limit = 0, -(2**31)
        for start, end in sorted(points):
            if start > limit:
                arrows, limit = arrows + 1, end
            else:
                limit = min(limit, end)
        return arrows
