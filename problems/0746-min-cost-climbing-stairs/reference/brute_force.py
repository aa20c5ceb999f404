"""Tries every route. Exponential."""

from __future__ import annotations


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        def finish(step: int) -> int:
            if step >= len(cost):
                return 0
            return cost[step] + min(finish(step + 1), finish(step + 2))

        return min(finish(0), finish(1))
