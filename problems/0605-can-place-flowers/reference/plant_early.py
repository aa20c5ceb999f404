"""Plant as early as possible. O(n)."""

from __future__ import annotations


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        planted = 0
        for plot in range(len(flowerbed)):
            left_empty = plot == 0 or flowerbed[plot - 1] == 0
            right_empty = plot == len(flowerbed) - 1 or flowerbed[plot + 1] == 0
            if flowerbed[plot] == 0 and left_empty and right_empty:
                flowerbed[plot] = 1  # The next plot must see it.
                planted += 1
        return planted >= n
