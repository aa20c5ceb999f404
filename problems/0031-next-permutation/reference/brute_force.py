"""List every permutation in order. O(n·n!)."""

from __future__ import annotations

from itertools import permutations


class Solution:
    def nextPermutation(self, nums: list[int]) -> None:
        orders = sorted(set(permutations(nums)))
        nums[:] = orders[(orders.index(tuple(nums)) + 1) % len(orders)]
