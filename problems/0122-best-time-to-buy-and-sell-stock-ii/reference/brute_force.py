"""Try every purchase for every sale. O(n²)."""

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = [0] * len(prices)  # The best profit up to each day.
        for sell in range(1, len(prices)):
            best[sell] = best[sell - 1]
            for buy in range(sell):
                best[sell] = max(best[sell], best[buy] + prices[sell] - prices[buy])
        return best[-1]
