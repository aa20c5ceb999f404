"""Scans both ends in every round. O(kn)."""

from __future__ import annotations


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        total = 0
        for _ in range(k):
            places = range(len(costs))
            total += costs.pop(min([*places[:candidates], *places[-candidates:]], key=lambda at: (costs[at], at)))
        return total
