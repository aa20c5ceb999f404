# verdict: wrong_answer
# hint: the highest price may come before the lowest

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(prices) - min(prices)
