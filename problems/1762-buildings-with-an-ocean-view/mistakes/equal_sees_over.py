# verdict: wrong_answer
# hint: a building of equal height blocks the view

from __future__ import annotations


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        views = []
        tallest = 0
        for i in reversed(range(len(heights))):
            if heights[i] >= tallest:
                views.append(i)
                tallest = heights[i]
        views.reverse()
        return views
