"""Check every route again for each ride. O(routes·stops)."""

from __future__ import annotations


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        reached = {source}
        for rides in range(len(routes) + 1):
            if target in reached:
                return rides
            before = reached.copy()
            for route in routes:
                if not before.isdisjoint(route):
                    reached.update(route)
        return -1
