"""Try every order. O(n·n!)."""

from __future__ import annotations

from itertools import permutations


class Solution:
    def largestNumber(self, nums: list[int]) -> str:
        return str(max(int("".join(map(str, order))) for order in permutations(nums)))
