"""Keeps the best balance after each purchase and each sale. O(n·k)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        # sold[0] stays 0: it is the balance before any trade.
        holding, sold = [-prices[0]] * (k + 1), [0] * (k + 1)
        for price in prices:
            for trade in range(1, k + 1):
                holding[trade] = max(holding[trade], sold[trade - 1] - price)
                sold[trade] = max(sold[trade], holding[trade] + price)
        return sold[k]
