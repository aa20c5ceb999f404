"""Try every four indices. O(n^4)."""

from __future__ import annotations

import itertools


class Solution:
    def fourSum(self, nums: list[int], target: int) -> list[list[int]]:
        found = {four for four in itertools.combinations(sorted(nums), 4) if sum(four) == target}
        return [list(four) for four in found]
