"""Keeps the best balance when holding, just sold and free. O(n)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices:
            # A purchase starts from free, which a sale reaches only a day later.
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(sold, free)
