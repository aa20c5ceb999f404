"""Tries every pair of days. O(n²)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(prices[sell] - prices[buy] for sell in range(len(prices)) for buy in range(sell + 1))
