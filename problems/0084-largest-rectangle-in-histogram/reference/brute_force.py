"""Tries every pair of edges. O(n²)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        return max(
            lowest * width
            for left in range(len(heights))
            for width, lowest in enumerate(accumulate(heights[left:], min), 1)
        )
