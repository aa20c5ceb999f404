"""Narrow the gap between a root that fits and one that does not. O(log x)."""

from __future__ import annotations


class Solution:
    def mySqrt(self, x: int) -> int:
        fits, too_large = 0, x + 1
        while too_large - fits > 1:
            middle = (fits + too_large) // 2
            if middle * middle <= x:
                fits = middle
            else:
                too_large = middle
        return fits
