"""Keeps the best balance with a share and without. O(n)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        free, holding = 0, -prices[0]
        for price in prices:
            free, holding = max(free, holding + price), max(holding, free - price)
        return free
