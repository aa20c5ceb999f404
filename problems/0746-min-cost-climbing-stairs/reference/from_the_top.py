"""Works down, keeping the cost of finishing from the next two steps. O(n)."""

from __future__ import annotations


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        near = far = 0
        for price in reversed(cost):
            near, far = price + min(near, far), near
        return min(near, far)
