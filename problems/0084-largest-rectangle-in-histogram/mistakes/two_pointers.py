# verdict: wrong_answer
# hint: a low bar in the middle limits the rectangle, so the lower end is not always the one to drop

from __future__ import annotations


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        left, right = 0, len(heights) - 1
        best = 0
        lowest = min(heights)
        while left <= right:
            best = max(best, lowest * (right - left + 1))
            if heights[left] < heights[right]:
                left += 1
            else:
                right -= 1
            if right - left < 1000:
                lowest = min(heights[left : right + 1], default=0)
        return best
