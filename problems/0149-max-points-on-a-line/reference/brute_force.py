"""Test every point against every pair. O(n³)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        most = 1
        for (a, b), (c, d) in combinations(points, 2):
            in_line = 0
            for x, y in points:
                if (c - a) * (y - b) == (d - b) * (x - a):
                    in_line += 1
            most = max(most, in_line)
        return most
