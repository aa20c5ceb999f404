"""Checks the template the slow way."""

from __future__ import annotations

import itertools


class Solution:
    def smallestGap(self, nums: list[int]) -> int:
        return min(abs(a - b) for a, b in itertools.combinations(nums, 2))
