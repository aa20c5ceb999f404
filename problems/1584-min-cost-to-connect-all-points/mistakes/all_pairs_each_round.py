# verdict: time_limit
# hint: comparing every inside point with every outside one in each round is cubic

from __future__ import annotations


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        inside, outside = points[:1], points[1:]
        total = 0
        while outside:
            cost, point = min((abs(x - a) + abs(y - b), [a, b]) for x, y in inside for a, b in outside)
            outside.remove(point)
            inside.append(point)
            total += cost
        return total
