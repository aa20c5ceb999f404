"""Tries every choice of signs. O(n · 2ⁿ)."""

from __future__ import annotations

from itertools import product


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        return sum(sum(signed) == target for signed in product(*((number, -number) for number in nums)))
