# verdict: wrong_answer
# hint: routes are loops, so a bus also reaches the stops listed before yours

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
            boarded = {bus: min(at for at, stop in enumerate(routes[bus]) if stop in stops) for bus in buses}
            stops = {stop for bus, at in boarded.items() for stop in routes[bus][at:]}
            rides += 1
        return -1
