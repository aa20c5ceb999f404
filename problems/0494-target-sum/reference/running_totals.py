"""Counts the ways to reach each running total. O(n · sum)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = Counter({0: 1})
        for number in nums:
            after: Counter[int] = Counter()
            for total, count in ways.items():
                for signed in (number, -number):
                    after[total + signed] += count
            ways = after
        return ways[target]
