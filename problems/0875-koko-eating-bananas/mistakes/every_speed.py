# verdict: time_limit
# hint: the answer can be a billion; a speed that works rules out all higher ones

from __future__ import annotations


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        speed = 1
        while sum(-(-pile // speed) for pile in piles) > h:
            speed += 1
        return speed
