"""Sorts by start, and shrinks the range that the current group shares. O(n log n)."""

from __future__ import annotations

from math import inf


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows, limit = 0, -inf
        for start, end in sorted(points):
            if start > limit:
                arrows, limit = arrows + 1, end
            else:
                limit = min(limit, end)
        return arrows
