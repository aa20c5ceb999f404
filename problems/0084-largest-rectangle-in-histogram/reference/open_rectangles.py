"""Keeps each rectangle that can still grow, with the place where it starts. O(n)."""

from __future__ import annotations


class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        growing: list[tuple[int, int]] = []
        best = 0
        for index, height in enumerate([*heights, 0]):
            start = index
            while growing and growing[-1][1] > height:
                start, taller = growing.pop()
                best = max(best, taller * (index - start))
            growing.append((start, height))
        return best
