# verdict: wrong_answer
# hint: the first day has no day before it

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return sum(max(0, prices[day] - prices[day - 1]) for day in range(len(prices)))
