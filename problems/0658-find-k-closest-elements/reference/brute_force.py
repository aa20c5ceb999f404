"""Sort by distance, and take the first k. O(n log n)."""

from __future__ import annotations


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        by_distance = sorted(arr, key=lambda value: (abs(value - x), value))
        return sorted(by_distance[:k])
