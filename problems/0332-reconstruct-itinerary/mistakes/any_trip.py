# verdict: wrong_answer
# hint: of several trips, the alphabetically first is wanted

from __future__ import annotations

from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        departures: dict[str, list[str]] = defaultdict(list)
        for origin, destination in tickets:
            departures[origin].append(destination)
        finished = []

        def fly(airport: str) -> None:
            while departures[airport]:
                fly(departures[airport].pop())
            finished.append(airport)

        fly("JFK")
        return finished[::-1]
