"""Backtracks through the tickets in alphabetical order."""

from __future__ import annotations


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        def extend(airport: str, left: list[list[str]]) -> list[str]:
            if not left:
                return [airport]
            for index, (origin, destination) in enumerate(left):
                if origin == airport and (rest := extend(destination, left[:index] + left[index + 1 :])):
                    return [airport, *rest]
            return []

        return extend("JFK", sorted(tickets))
