"""Puts every subset in a set. O(n 2ⁿ)."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        found = {subset for size in range(len(nums) + 1) for subset in combinations(sorted(nums), size)}
        return [list(subset) for subset in found]
