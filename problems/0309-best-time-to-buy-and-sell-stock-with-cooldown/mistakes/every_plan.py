# verdict: time_limit
# hint: the future depends only on the day and whether you hold a share; solve each such state once

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        def best(day: int, holding: bool) -> int:
            if day >= len(prices):
                return 0
            act = prices[day] + best(day + 2, False) if holding else best(day + 1, True) - prices[day]
            return max(act, best(day + 1, holding))

        return best(0, False)
