"""Kruskal: buy the links in order of cost. O(n² log n)."""

from __future__ import annotations


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        links = []
        for i, (x, y) in enumerate(points):
            for j in range(i):
                links.append((abs(x - points[j][0]) + abs(y - points[j][1]), i, j))

        labels = list(range(len(points)))
        total = 0
        for cost, i, j in sorted(links):
            old, new = labels[i], labels[j]
            if old != new:
                total += cost
                labels = [new if label == old else label for label in labels]
        return total
