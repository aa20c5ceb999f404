# verdict: wrong_answer
# hint: selling a day before the peak can free you for a better purchase

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        profit, day = 0, 0
        while day + 1 < len(prices):
            bought = day
            while day + 1 < len(prices) and prices[day + 1] > prices[day]:
                day += 1
            profit += prices[day] - prices[bought]
            day += 2 if day > bought else 1
        return profit
