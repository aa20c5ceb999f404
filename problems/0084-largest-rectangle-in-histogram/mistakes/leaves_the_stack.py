# verdict: wrong_answer
# hint: rectangles that reach the right end must be measured too

from __future__ import annotations


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        growing: list[tuple[int, int]] = []
        best = 0
        for index, height in enumerate(heights):
            start = index
            while growing and growing[-1][1] > height:
                start, taller = growing.pop()
                best = max(best, taller * (index - start))
            growing.append((start, height))
        return best
