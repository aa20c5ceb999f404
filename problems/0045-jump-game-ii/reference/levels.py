"""Go from each block of positions to the next. O(n)."""

from __future__ import annotations


class Solution:
    def jump(self, nums: list[int]) -> int:
        first = last = jumps = 0  # The positions from first to last need exactly this many jumps.
        while last < len(nums) - 1:
            reach = max(at + nums[at] for at in range(first, last + 1))
            first, last = last + 1, reach
            jumps += 1
        return jumps
