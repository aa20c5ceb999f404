# verdict: wrong_answer
# hint: which pointer moves depends on the walls it is at, not on the next ones

from __future__ import annotations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        for width in range(len(height) - 1, 0, -1):
            most = max(most, width * min(height[left], height[right]))
            if height[left + 1] > height[right - 1]:
                left += 1
            else:
                right -= 1
        return most
