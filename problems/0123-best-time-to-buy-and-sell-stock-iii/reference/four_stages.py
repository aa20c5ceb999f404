"""Keeps the best balance after each purchase and sale. O(n)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        bought, sold, bought_again, sold_again = -prices[0], 0, -prices[0], 0
        for price in prices:
            bought = max(bought, -price)
            sold = max(sold, bought + price)
            # The second purchase starts from the profit of the first trade.
            bought_again = max(bought_again, sold - price)
            sold_again = max(sold_again, bought_again + price)
        return sold_again
