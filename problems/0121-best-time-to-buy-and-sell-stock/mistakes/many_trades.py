# verdict: wrong_answer
# hint: only one trade is allowed

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(0, today - yesterday) for yesterday, today in zip(prices, prices[1:]))
