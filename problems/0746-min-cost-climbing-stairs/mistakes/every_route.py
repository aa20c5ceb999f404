# verdict: time_limit
# hint: many routes share a step; work out the cost from each step once

from __future__ import annotations


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        def finish(step: int) -> int:
            if step >= len(cost):
                return 0
            return cost[step] + min(finish(step + 1), finish(step + 2))

        return min(finish(0), finish(1))
