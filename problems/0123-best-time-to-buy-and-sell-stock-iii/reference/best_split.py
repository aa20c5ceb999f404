"""Adds the best trade so far to the best that starts today. O(n)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest = accumulate(prices, min)
        first = accumulate((price - low for price, low in zip(prices, lowest)), max)
        highest = list(accumulate(reversed(prices), max))[::-1]
        return max(earned + high - price for earned, high, price in zip(first, highest, prices))
