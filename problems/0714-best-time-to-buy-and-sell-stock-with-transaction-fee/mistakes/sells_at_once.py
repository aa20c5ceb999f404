# verdict: wrong_answer
# hint: if the price goes on rising, holding on saves a second fee

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int], fee: int) -> int:
        profit, break_even = 0, prices[0] + fee
        for price in prices:
            if price > break_even:
                profit += price - break_even
                break_even = price + fee
            else:
                break_even = min(break_even, price + fee)
        return profit
