"""Settles the bar on whichever side has the lower wall. O(n)."""

from __future__ import annotations


class Solution:
    def trap(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        left_wall, right_wall = height[left], height[right]
        water = 0
        while left < right:
            # The lower wall sets the level on its side, whatever lies in the middle.
            if left_wall < right_wall:
                left += 1
                left_wall = max(left_wall, height[left])
                water += left_wall - height[left]
            else:
                right -= 1
                right_wall = max(right_wall, height[right])
                water += right_wall - height[right]
        return water
