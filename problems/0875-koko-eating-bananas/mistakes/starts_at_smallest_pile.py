# verdict: wrong_answer
# hint: with time to spare, the speed can be below the smallest pile

from __future__ import annotations


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = min(piles), max(piles)
        best = high
        while low <= high:
            speed = (low + high) // 2
            hours = sum((pile + speed - 1) // speed for pile in piles)
            if hours <= h:
                best, high = speed, speed - 1
            else:
                low = speed + 1
        return best
