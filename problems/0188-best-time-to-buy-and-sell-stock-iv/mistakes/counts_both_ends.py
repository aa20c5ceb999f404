# verdict: wrong_answer
# hint: a purchase and its sale are one trade

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        profits = [0] * len(prices)
        for _ in range((k + 1) // 2):
            holding = accumulate([profit - price for profit, price in zip(profits, prices)], max)
            profits = list(accumulate((balance + price for balance, price in zip(holding, prices)), max))
        return profits[-1]
