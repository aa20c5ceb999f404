"""Subtracts prefix sums that are k apart. O(n)."""

from __future__ import annotations

from itertools import accumulate


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        prefix = [0, *accumulate(nums)]
        return max(after - before for before, after in zip(prefix, prefix[k:])) / k
