"""Shoots at the latest start, and filters the rest. O(n²)."""

from __future__ import annotations


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows = 0
        while points:
            shot = max(start for start, _ in points)
            points = [balloon for balloon in points if balloon[1] < shot]
            arrows += 1
        return arrows
