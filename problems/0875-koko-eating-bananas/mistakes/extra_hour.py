# verdict: wrong_answer
# hint: a pile that the speed divides exactly needs no extra hour

from __future__ import annotations


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        low, high = 1, max(piles)
        best = high
        while low <= high:
            speed = (low + high) // 2
            hours = sum(pile // speed + 1 for pile in piles)
            if hours <= h:
                best, high = speed, speed - 1
            else:
                low = speed + 1
        return best
