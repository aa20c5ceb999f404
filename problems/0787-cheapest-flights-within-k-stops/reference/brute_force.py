"""Lists the cheapest journeys of each exact length. O(kE)."""

from __future__ import annotations


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        prices = {src: 0}
        totals = []
        for _ in range(k + 1):
            offers = [(prices[origin] + price, to) for origin, to, price in flights if origin in prices]
            prices = {to: total for total, to in sorted(offers, reverse=True)}
            if dst in prices:
                totals.append(prices[dst])
        return min(totals, default=-1)
