"""Counts the subsets that can be the numbers with a minus. O(n·sum)."""

from __future__ import annotations


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        # Flipping every sign negates the result, so the sign of the target does not matter.
        doubled = sum(nums) - abs(target)
        if doubled < 0 or doubled % 2 == 1:
            return 0
        wanted = doubled // 2
        ways = [1] + [0] * wanted
        for number in nums:
            # Going downwards uses each number at most once.
            for total in range(wanted, number - 1, -1):
                ways[total] += ways[total - number]
        return ways[wanted]
