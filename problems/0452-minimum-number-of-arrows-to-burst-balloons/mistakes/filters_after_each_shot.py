# verdict: time_limit
# hint: going through all the balloons for each arrow is quadratic; sort them once

from __future__ import annotations


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows = 0
        while points:
            shot = max(start for start, _ in points)
            points = [balloon for balloon in points if balloon[1] < shot]
            arrows += 1
        return arrows
