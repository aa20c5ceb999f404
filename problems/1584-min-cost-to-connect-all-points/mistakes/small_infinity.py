# verdict: wrong_answer
# hint: a link can cost up to four million

from __future__ import annotations


class Solution:
    def minCostConnectPoints(self, points: list[list[int]]) -> int:
        x, y = points[0]
        outside = [(min(10**6, abs(x - a) + abs(y - b)), a, b) for a, b in points[1:]]
        total = 0
        while outside:
            cost, x, y = min(outside)
            outside.remove((cost, x, y))
            total += cost
            outside = [(min(known, abs(x - a) + abs(y - b)), a, b) for known, a, b in outside]
        return total
