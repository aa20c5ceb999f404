"""Solves the row without its first house, and without its last. O(n)."""

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_in_row(start: int, end: int) -> int:
            earlier, best = 0, 0
            for house in range(start, end):
                earlier, best = best, max(best, earlier + nums[house])
            return best

        if len(nums) == 1:
            return nums[0]
        # Every plan spares at least one of the two ends.
        return max(best_in_row(1, len(nums)), best_in_row(0, len(nums) - 1))
