"""Search for the heaviest person's best partner. O(n²)."""

from __future__ import annotations


class Solution:
    def numRescueBoats(self, people: list[int], limit: int) -> int:
        waiting = sorted(people, reverse=True)
        boats = 0
        while waiting:
            room = limit - waiting.pop(0)
            partner = next((weight for weight in waiting if weight <= room), None)
            if partner is not None:
                waiting.remove(partner)
            boats += 1
        return boats
