# verdict: wrong_answer
# hint: the n - 1 cheapest links can form a cycle and leave points out

from __future__ import annotations


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        links = sorted(
            (abs(x - a) + abs(y - b), i, j) for i, (x, y) in enumerate(points) for j, (a, b) in enumerate(points[:i])
        )
        return sum(cost for cost, _, _ in links[: len(points) - 1])
