"""Filters all sequences of the right length. O(nⁿ)."""

from __future__ import annotations

from itertools import product


class Solution:
    def permute(self, nums: list[int]) -> list[list[int]]:
        return [list(order) for order in product(nums, repeat=len(nums)) if len(set(order)) == len(nums)]
