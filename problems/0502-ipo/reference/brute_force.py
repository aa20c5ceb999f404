"""Scans all the projects in every round. O(nk)."""

from __future__ import annotations


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        left = list(zip(profits, capital))
        while k and (options := [project for project in left if project[1] <= w]):
            left.remove(max(options))
            k, w = k - 1, w + max(options)[0]
        return w
