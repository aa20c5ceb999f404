"""Walk in from the ocean, keeping the tallest. O(n)."""

from __future__ import annotations


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        views = []
        tallest = 0  # Of the buildings to the right.
        for i in reversed(range(len(heights))):
            if heights[i] > tallest:
                views.append(i)
                tallest = heights[i]
        views.reverse()
        return views
