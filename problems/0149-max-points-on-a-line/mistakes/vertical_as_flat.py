# verdict: wrong_answer
# hint: a vertical line is not a horizontal one

from __future__ import annotations

from collections import Counter


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        most = 1
        for at, (x, y) in enumerate(points):
            slopes = Counter((b - y) / (a - x) if a != x else 0 for a, b in points[:at])
            most = max(most, 1 + max(slopes.values(), default=0))
        return most
