"""Tests every point against every pair. O(n³)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        lines = (
            sum((c - a) * (y - b) == (d - b) * (x - a) for x, y in points) for (a, b), (c, d) in combinations(points, 2)
        )
        return max(lines, default=1)
