"""Uses up tickets depth first, and reverses the order of finishing. O(E log E)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        departures: dict[str, list[str]] = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            departures[origin].append(destination)
        finished = []

        def fly(airport: str) -> None:
            while departures[airport]:
                fly(departures[airport].pop())
            finished.append(airport)

        fly("JFK")
        return finished[::-1]
