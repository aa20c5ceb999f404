"""From the back, each car absorbs the fleets behind it that would arrive no later. O(n log n)."""

from __future__ import annotations


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets: list[float] = []
        for start, pace in sorted(zip(position, speed)):
            arrival = (target - start) / pace
            while fleets and fleets[-1] <= arrival:
                fleets.pop()
            fleets.append(arrival)
        return len(fleets)
