"""Count the directions from each point. O(n²)."""

from __future__ import annotations

from collections import Counter
from math import gcd


class Solution:
    def maxPoints(self, points: list[list[int]]) -> int:
        points.sort()  # Later points are then never in opposite directions.
        most = 1
        for at, anchor in enumerate(points):
            counts: Counter[tuple[int, int]] = Counter()
            for point in points[at + 1 :]:
                across, up = point[0] - anchor[0], point[1] - anchor[1]
                divisor = gcd(across, up)
                direction = (across // divisor, up // divisor)
                counts[direction] += 1
                most = max(most, counts[direction] + 1)
        return most
