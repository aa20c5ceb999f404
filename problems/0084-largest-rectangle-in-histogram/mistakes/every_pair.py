# verdict: time_limit
# hint: a stack of rising bars finds how far each height stretches, in one pass

from __future__ import annotations

from itertools import accumulate


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        return max(
            lowest * width
            for left in range(len(heights))
            for width, lowest in enumerate(accumulate(heights[left:], min), 1)
        )
