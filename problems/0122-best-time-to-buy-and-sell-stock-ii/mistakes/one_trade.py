# verdict: wrong_answer
# hint: you may trade more than once

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        free, holding = 0, -prices[0]
        for price in prices:
            free, holding = max(free, holding + price), max(holding, -price)
        return free
