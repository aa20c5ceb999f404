"""Searches both sides of every bar. O(n²)."""

from __future__ import annotations


class Solution:
    def trap(self, height: list[int]) -> int:
        return sum(min(max(height[: index + 1]), max(height[index:])) - bar for index, bar in enumerate(height))
