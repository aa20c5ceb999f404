"""Tries each width once, giving up the shorter wall. O(n)."""

from __future__ import annotations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        most = 0
        for width in range(len(height) - 1, 0, -1):
            most = max(most, width * min(height[left], height[right]))
            if height[left] <= height[right]:
                left += 1
            else:
                right -= 1
        return most
