# verdict: wrong_answer
# hint: within one round, a price just lowered must not be used for another flight

from __future__ import annotations


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        prices = [10**9] * n
        prices[src] = 0
        for _ in range(k + 1):
            for origin, destination, price in flights:
                prices[destination] = min(prices[destination], prices[origin] + price)
        return prices[dst] if prices[dst] < 10**9 else -1
