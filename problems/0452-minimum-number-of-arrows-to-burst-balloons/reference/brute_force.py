"""Search all the balloons for each arrow. O(n²)."""

from __future__ import annotations


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows = 0
        while points:
            shot = min(end for _, end in points)
            points = [balloon for balloon in points if balloon[0] > shot]
            arrows += 1
        return arrows
