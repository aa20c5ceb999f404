"""Allow one more flight in each round. O(k·E)."""

from __future__ import annotations

from math import inf


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        prices = [inf] * n
        prices[src] = 0
        for _ in range(k + 1):  # k stops allow k + 1 flights.
            before = prices.copy()  # Read from this, so that a round adds only one flight.
            for origin, destination, price in flights:
                prices[destination] = min(prices[destination], before[origin] + price)
        return -1 if prices[dst] == inf else int(prices[dst])
