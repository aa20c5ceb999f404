"""Finds the best future profit from each day, with a share and without. O(n)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        without = [0] * (len(prices) + 2)
        with_share = 0
        for day in reversed(range(len(prices))):
            without[day] = max(without[day + 1], with_share - prices[day])
            with_share = max(with_share, prices[day] + without[day + 2])
        return without[0]
