"""Try every three indices. O(n³)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def threeSumClosest(self, nums: list[int], target: int) -> int:
        return min((a + b + c for a, b, c in combinations(nums, 3)), key=lambda total: abs(total - target))
