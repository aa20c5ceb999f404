"""Carries the height along. O(n)."""

from __future__ import annotations


class Solution:
    def largestAltitude(self, gain: list[int]) -> int:
        # The start, at height 0, may be the highest point.
        height = highest = 0
        for change in gain:
            height += change
            highest = max(highest, height)
        return highest
