"""Binary search on the speed. O(n log top)."""

from __future__ import annotations


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        while low < high:
            speed = (low + high) // 2
            hours = sum((pile + speed - 1) // speed for pile in piles)  # Each pile rounds up.
            if hours <= h:
                high = speed
            else:
                low = speed + 1
        return low
