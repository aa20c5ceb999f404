"""Total each value, and never take two neighbours. O(n + m)."""

from __future__ import annotations


class Solution:
    def deleteAndEarn(self, nums: list[int]) -> int:
        points = [0] * (max(nums) + 1)
        for number in nums:
            points[number] += number
        before = best = 0  # The most from the values up to two back, and up to one back.
        for earned in points:
            before, best = best, max(best, before + earned)
        return best
