"""Tries every day of purchase for every sale. O(n²)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        best = [0]
        for day, price in enumerate(prices):
            best.append(max([best[day], *(best[bought] + price - prices[bought] - fee for bought in range(day))]))
        return best[-1]
