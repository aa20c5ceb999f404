# verdict: wrong_answer
# hint: the cheaper of the next two steps can be the start of a dearer route

from __future__ import annotations


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        step, total = -1, 0
        while step + 2 < len(cost):
            step += 1 if cost[step + 1] < cost[step + 2] else 2
            total += cost[step]
        return total
