# verdict: wrong_answer
# hint: any building to the right can block the view

from __future__ import annotations


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        views = []
        tallest = 0
        for i in reversed(range(len(heights))):
            if heights[i] > tallest:
                views.append(i)
            tallest = heights[i]
        views.reverse()
        return views
