"""Scan both ends in every round. O(n·k)."""

from __future__ import annotations


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        total = 0
        for _ in range(k):
            places = range(len(costs))
            in_view = [*places[:candidates], *places[-candidates:]]
            hired = min(in_view, key=lambda at: (costs[at], at))
            total += costs.pop(hired)
        return total
