"""Alternates between the buses and the stops that one more ride reaches. O(total stops)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        calling = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                calling[stop].append(bus)
        stops = {source}
        used: set[int] = set()
        rides = 0
        while stops:
            if target in stops:
                return rides
            buses = {bus for stop in stops for bus in calling.pop(stop, [])} - used
            used |= buses
            stops = {stop for bus in buses for stop in routes[bus]}
            rides += 1
        return -1
