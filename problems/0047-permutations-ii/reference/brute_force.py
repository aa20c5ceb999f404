"""List every order, and drop the repeats. O(n·n!)."""

from __future__ import annotations

from itertools import permutations


class Solution:
    def permuteUnique(self, nums: list[int]) -> list[list[int]]:
        return [list(order) for order in set(permutations(nums))]
