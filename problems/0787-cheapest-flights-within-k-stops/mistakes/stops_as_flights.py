# verdict: wrong_answer
# hint: with k stops you may take k + 1 flights

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def findCheapestPrice(self, n: int, flights: list[list[int]], src: int, dst: int, k: int) -> int:
        departures: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for origin, destination, price in flights:
            departures[origin].append((destination, price))
        fewest = [n + 1] * n
        pending = [(0, 0, src)]
        while pending:
            total, taken, city = heappop(pending)
            if city == dst:
                return total
            if taken >= k or taken >= fewest[city]:
                continue
            fewest[city] = taken
            for destination, price in departures[city]:
                heappush(pending, (total + price, taken + 1, destination))
        return -1
