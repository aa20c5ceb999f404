"""Search over stops, boarding each bus once. O(stops)."""

from __future__ import annotations

from collections import defaultdict, deque


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        buses_at: dict[int, list[int]] = defaultdict(list)
        for bus, route in enumerate(routes):
            for place in route:
                buses_at[place].append(bus)

        boarded = [False] * len(routes)
        queue = deque([(source, 0)])
        while queue:
            stop, rides = queue.popleft()
            if stop == target:
                return rides
            for bus in buses_at.pop(stop, []):  # A second visit to this stop finds nothing.
                if not boarded[bus]:
                    boarded[bus] = True
                    queue.extend((place, rides + 1) for place in routes[bus])
        return -1
