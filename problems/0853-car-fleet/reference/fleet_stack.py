"""From the back, each car absorbs the fleets behind it that would arrive no later. O(n log n)."""

from __future__ import annotations


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        # The arrival times of the fleets so far. They fall from bottom to top.
        fleets: list[float] = []
        for start, pace in sorted(zip(position, speed)):
            arrival = (target - start) / pace
            # A fleet behind that would arrive no later runs into this car.
            while fleets and fleets[-1] <= arrival:
                fleets.pop()
            fleets.append(arrival)
        return len(fleets)
