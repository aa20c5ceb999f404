"""Tries each speed, from the average that is needed upwards. O(n·top)."""

from __future__ import annotations


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        speed = max(1, sum(piles) // h)
        while sum((pile + speed - 1) // speed for pile in piles) > h:
            speed += 1
        return speed
