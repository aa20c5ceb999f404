"""Keep the furthest reach. O(n)."""

from __future__ import annotations


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reach = 0  # Every position up to here can be reached.
        for position, limit in enumerate(nums):
            if position > reach:
                return False
            reach = max(reach, position + limit)
        return True
