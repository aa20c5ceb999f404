"""Finds the run of daily changes with the largest sum. O(n)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = gain = 0
        for yesterday, today in zip(prices, prices[1:]):
            gain = max(0, gain + today - yesterday)
            best = max(best, gain)
        return best
