"""Scans both sides of every split. O(n²)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        def one_trade(days: list[int]) -> int:
            return max((price - low for price, low in zip(days, accumulate(days, min))), default=0)

        return max(one_trade(prices[:split]) + one_trade(prices[split:]) for split in range(len(prices)))
