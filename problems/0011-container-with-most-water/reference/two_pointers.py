"""Drops the shorter of the two outer walls at each step. O(n)."""

from __future__ import annotations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right, most = 0, len(height) - 1, 0
        while left < right:
            most = max(most, (right - left) * min(height[left], height[right]))
            # The shorter wall can do no better with a nearer partner.
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return most
