"""Keeps the best balance with a share and without. O(n)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        free, holding = 0, -prices[0]
        for price in prices:
            # The fee is paid once for each trade, at the sale.
            free, holding = max(free, holding + price - fee), max(holding, free - price)
        return free
