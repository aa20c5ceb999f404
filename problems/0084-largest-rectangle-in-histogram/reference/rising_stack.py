"""Measures each bar's rectangle when a lower bar pops it. O(n)."""

from __future__ import annotations


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        rising: list[int] = []
        best = 0
        # A last bar of height 0 pops every bar that is left.
        for right, height in enumerate([*heights, 0]):
            while rising and heights[rising[-1]] >= height:
                top = rising.pop()
                # The bar underneath is the nearest lower one on the left.
                left = rising[-1] + 1 if rising else 0
                best = max(best, heights[top] * (right - left))
            rising.append(right)
        return best
