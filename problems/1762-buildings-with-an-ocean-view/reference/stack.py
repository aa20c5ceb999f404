"""A stack of the buildings that still have a view. O(n)."""

from __future__ import annotations


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        views: list[int] = []
        for i, height in enumerate(heights):
            while views and heights[views[-1]] <= height:
                views.pop()
            views.append(i)
        return views
