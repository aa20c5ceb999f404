"""Tries every choice on every day."""

from __future__ import annotations


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        def best(day: int, actions: int) -> int:
            if day == len(prices) or actions == 2 * k:
                return 0
            change = prices[day] if actions % 2 else -prices[day]
            return max(best(day + 1, actions), change + best(day + 1, actions + 1))

        return best(0, 0)
