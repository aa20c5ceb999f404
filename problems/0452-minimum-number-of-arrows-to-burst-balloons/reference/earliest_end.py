"""Shoot at the earliest end. O(n log n)."""

from __future__ import annotations


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        points.sort(key=lambda balloon: balloon[1])
        arrows, last = 1, points[0][1]
        for start, end in points:
            if start > last:  # No arrow so far has burst it.
                arrows, last = arrows + 1, end
        return arrows
