"""Try every value as the left end. O(N²)."""

from __future__ import annotations

from math import inf


class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        ranges = []
        for low in sorted({value for values in nums for value in values}):
            chosen = [next((value for value in values if value >= low), inf) for values in nums]
            ranges.append((max(chosen) - low, low))
        length, low = min(ranges)
        return [low, low + int(length)]
