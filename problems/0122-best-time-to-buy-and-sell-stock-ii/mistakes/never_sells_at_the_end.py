# verdict: wrong_answer
# hint: a run that is still rising on the last day counts too

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit, bought = 0, prices[0]
        for before, price in zip(prices, prices[1:]):
            if price < before:
                profit, bought = profit + before - bought, price
        return profit
