"""Tries every three positions. O(n³)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        found = {triple for triple in combinations(sorted(nums), 3) if sum(triple) == 0}
        return [list(triple) for triple in found]
