"""Checks the template the slow way."""

from __future__ import annotations

import itertools


class Solution:
    def countPairs(self, nums: list[int], target: int) -> int:
        return sum(a + b == target for a, b in itertools.combinations(nums, 2))
