# verdict: time_limit
# hint: for each day to sell, only the cheapest earlier day matters

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(prices[sell] - prices[buy] for sell in range(len(prices)) for buy in range(sell + 1))
