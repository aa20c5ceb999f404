"""Finds each start's earliest end among the prefix sums. O(n log n)."""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        prefix = [0, *accumulate(nums)]
        ends = (bisect_left(prefix, before + target) for before in prefix)
        return min((end - start for start, end in enumerate(ends) if end < len(prefix)), default=0)
