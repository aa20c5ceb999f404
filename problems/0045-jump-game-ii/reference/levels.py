"""Goes from each level of a breadth-first search to the next. O(n)."""

from __future__ import annotations


class Solution:
    def jump(self, nums: list[int]) -> int:
        first = last = jumps = 0
        while last < len(nums) - 1:
            first, last = last + 1, max(at + nums[at] for at in range(first, last + 1))
            jumps += 1
        return jumps
