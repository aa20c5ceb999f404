# verdict: wrong_answer
# hint: one trade may span a dip

from __future__ import annotations


class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        runs = [0]
        for before, price in zip(prices, prices[1:]):
            if price < before:
                runs.append(0)
            else:
                runs[-1] += price - before
        return sum(sorted(runs)[-2:])
