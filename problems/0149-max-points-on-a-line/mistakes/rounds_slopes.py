# verdict: wrong_answer
# hint: two slopes can differ by less than a millionth

from __future__ import annotations

from collections import Counter
from math import inf


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        most = 1
        for at, (x, y) in enumerate(points):
            slopes = Counter(round((b - y) / (a - x), 6) if a != x else inf for a, b in points[:at])
            most = max(most, 1 + max(slopes.values(), default=0))
        return most
