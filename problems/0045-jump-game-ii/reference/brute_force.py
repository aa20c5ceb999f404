"""Tries every series of jumps. Exponential."""

from __future__ import annotations


class Solution:
    def jump(self, nums: list[int]) -> int:
        def fewest(at: int) -> int:
            if at >= len(nums) - 1:
                return 0
            return 1 + min((fewest(at + step) for step in range(1, nums[at] + 1)), default=len(nums))

        return fewest(0)
