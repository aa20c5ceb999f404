"""The ways to make each total, from small to large. O(n·t)."""

from __future__ import annotations


class Solution:
    def combinationSum4(self, nums: list[int], target: int) -> int:
        ways = [1] + [0] * target
        for total in range(1, target + 1):  # Totals outside, so that any number can be the last.
            for number in nums:
                if number <= total:
                    ways[total] += ways[total - number]
        return ways[target]
