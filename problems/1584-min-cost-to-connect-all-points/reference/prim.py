"""Prim: add the point nearest to the group. O(n²)."""

from __future__ import annotations

from math import inf


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        distance = [inf] * len(points)  # From each outside point to the group.
        distance[0] = 0
        outside = set(range(len(points)))
        total = 0
        while outside:
            nearest = min(outside, key=lambda i: distance[i])
            outside.remove(nearest)
            total += int(distance[nearest])
            x, y = points[nearest]
            for i in outside:  # Only the new member can have brought a point closer.
                distance[i] = min(distance[i], abs(x - points[i][0]) + abs(y - points[i][1]))
        return total
