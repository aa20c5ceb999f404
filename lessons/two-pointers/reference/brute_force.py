"""Checks the template the slow way."""

from __future__ import annotations

import itertools


class Solution:
    def pairsBelow(self, nums: list[int], limit: int) -> int:
        return sum(a + b < limit for a, b in itertools.combinations(nums, 2))
