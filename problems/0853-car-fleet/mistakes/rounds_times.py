# verdict: wrong_answer
# hint: two arrival times can differ by far less than a millionth

from __future__ import annotations


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        fleets: list[float] = []
        for start, pace in sorted(zip(position, speed)):
            arrival = (target - start) / pace
            while fleets and fleets[-1] <= arrival + 1e-6:
                fleets.pop()
            fleets.append(arrival)
        return len(fleets)
