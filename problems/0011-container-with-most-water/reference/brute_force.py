"""Measures every pair of walls. O(n²)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        pairs = combinations(range(len(height)), 2)
        return max((right - left) * min(height[left], height[right]) for left, right in pairs)
