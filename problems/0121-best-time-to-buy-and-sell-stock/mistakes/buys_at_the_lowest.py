# verdict: wrong_answer
# hint: the best trade may be over before the lowest price arrives

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        lowest = min(prices)
        return max(prices[prices.index(lowest) :]) - lowest
