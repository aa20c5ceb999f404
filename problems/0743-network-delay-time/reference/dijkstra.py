"""Dijkstra: take the earliest arrival first. O(E log V)."""

from __future__ import annotations

from heapq import heappop, heappush
from math import inf


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        for source, target, delay in times:
            links[source].append((target, delay))

        best = {k: 0}
        heap = [(0, k)]
        while heap:
            time, node = heappop(heap)
            if time > best[node]:  # A quicker route was found after this was pushed.
                continue
            for target, delay in links[node]:
                if time + delay < best.get(target, inf):
                    best[target] = time + delay
                    heappush(heap, (time + delay, target))
        return max(best.values()) if len(best) == n else -1
