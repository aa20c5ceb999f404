"""Checks every route again for each ride."""

from __future__ import annotations


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        reached = {source}
        for rides in range(len(routes) + 1):
            if target in reached:
                return rides
            reached = reached.union(*(route for route in routes if reached.intersection(route)))
        return -1
