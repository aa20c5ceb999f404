"""Keeps the cheapest way to stand on the last two positions. O(n)."""

from __future__ import annotations


class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        # The cheapest arrivals two steps below and one step below. Steps 0 and 1 are free.
        lower, upper = 0, 0
        for step in range(2, len(cost) + 1):
            lower, upper = upper, min(lower + cost[step - 2], upper + cost[step - 1])
        return upper
