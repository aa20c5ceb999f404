# verdict: wrong_answer
# hint: it can pay to hold through a dip, and save a trade

from __future__ import annotations


class Solution:
    def maxProfit(self, k: int, prices: list[int]) -> int:
        runs = [0]
        for before, price in zip(prices, prices[1:]):
            if price < before:
                runs.append(0)
            else:
                runs[-1] += price - before
        return sum(sorted(runs)[-k:])
