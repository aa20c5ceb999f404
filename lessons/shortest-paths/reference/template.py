from __future__ import annotations

import heapq


class Solution:
    def cheapest(self, n: int, edges: list[list[int]]) -> list[int]:
        roads: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for start, end, weight in edges:
            roads[start].append((end, weight))
        best = [-1] * n
        heap = [(0, 0)]  # (cost, node)
        while heap:
            cost, node = heapq.heappop(heap)
            if best[node] >= 0:
                continue  # A route that was no dearer has settled it.
            best[node] = cost
            for other, weight in roads[node]:
                heapq.heappush(heap, (cost + weight, other))
        return best
