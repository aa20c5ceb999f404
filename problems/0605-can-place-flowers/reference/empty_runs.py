"""Adds up what each run of empty plots can hold. O(length)."""

from __future__ import annotations

from itertools import groupby


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        padded = [0, *flowerbed, 0]
        room = sum((len(list(run)) - 1) // 2 for taken, run in groupby(padded) if not taken)
        return room >= n
