# verdict: wrong_answer
# hint: the width is the distance between the walls, not the number of walls

from __future__ import annotations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        for width in range(len(height) - 1, 0, -1):
            most = max(most, (width + 1) * min(height[left], height[right]))
            if height[left] <= height[right]:
                left += 1
            else:
                right -= 1
        return most
