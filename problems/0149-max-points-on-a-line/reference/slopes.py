"""Counts slopes from each point; doubles tell them apart within these bounds. O(n²)."""

from __future__ import annotations

from collections import Counter
from math import inf


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        most = 1
        for at, (x, y) in enumerate(points):
            slopes = Counter((b - y) / (a - x) if a != x else inf for a, b in points[:at])
            most = max(most, 1 + max(slopes.values(), default=0))
        return most
