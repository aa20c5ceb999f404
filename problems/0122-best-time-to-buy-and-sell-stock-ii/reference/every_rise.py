"""Collect every rise. O(n)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit = 0
        for day in range(1, len(prices)):
            change = prices[day] - prices[day - 1]
            profit += max(change, 0)  # Hold the share only when it rises.
        return profit
