# verdict: wrong_answer
# hint: a price of 0 is a real price, not a sign that nothing has been bought

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = lowest = 0
        for price in prices:
            if not lowest or price < lowest:
                lowest = price
            best = max(best, price - lowest)
        return best
