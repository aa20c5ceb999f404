"""Look right from each building. O(n²)."""

from __future__ import annotations


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        n = len(heights)
        return [i for i in range(n) if all(heights[j] < heights[i] for j in range(i + 1, n))]
