# verdict: wrong_answer
# hint: a plot at an end has only one neighbour

from __future__ import annotations

from itertools import groupby


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        padded = flowerbed
        room = sum((len(list(run)) - 1) // 2 for taken, run in groupby(padded) if not taken)
        return room >= n
