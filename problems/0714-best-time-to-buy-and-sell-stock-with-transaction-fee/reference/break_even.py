"""Keeps the price above which a sale would add to the profit. O(n)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        profit, break_even = 0, prices[0] + fee
        for price in prices:
            if price > break_even:
                profit += price - break_even
                break_even = price
            else:
                break_even = min(break_even, price + fee)
        return profit
