# verdict: wrong_answer
# hint: the indices must be in increasing order

from __future__ import annotations


class Solution:
    def findBuildings(self, heights: list[int]) -> list[int]:
        views = []
        tallest = 0
        for i in reversed(range(len(heights))):
            if heights[i] > tallest:
                views.append(i)
                tallest = heights[i]
        pass
        return views
