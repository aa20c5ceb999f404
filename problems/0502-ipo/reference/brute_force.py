"""Scan all the projects in every round. O(n·k)."""

from __future__ import annotations


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        left = list(zip(profits, capital))
        for _ in range(k):
            options = [project for project in left if project[1] <= w]
            if not options:
                break
            best = max(options)
            left.remove(best)
            w += best[0]
        return w
