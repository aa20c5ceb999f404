# verdict: wrong_answer
# hint: the smallest destination can be a dead end that must be left for last

from __future__ import annotations

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        departures: dict[str, list[str]] = defaultdict(list)
        for origin, destination in sorted(tickets, reverse=True):
            departures[origin].append(destination)
        finished = []

        def fly(airport: str) -> None:
            finished.append(airport)
            while departures[airport]:
                fly(departures[airport].pop())

        fly("JFK")
        return finished
