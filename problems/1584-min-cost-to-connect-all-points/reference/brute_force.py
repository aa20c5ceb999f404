"""Buys links in order of cost, relabelling a group after each. O(n² log n)."""

from __future__ import annotations


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        links = sorted(
            (abs(x - a) + abs(y - b), i, j) for i, (x, y) in enumerate(points) for j, (a, b) in enumerate(points[:i])
        )
        labels = list(range(len(points)))
        total = 0
        for cost, i, j in links:
            old, new = labels[i], labels[j]
            if old != new:
                total += cost
                labels = [new if label == old else label for label in labels]
        return total
