"""Either robs the first house and drops its neighbours, or leaves it. O(n)."""

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        def row(houses: list[int]) -> int:
            robbed = left = 0
            for cash in houses:
                robbed, left = left + cash, max(robbed, left)
            return max(robbed, left)

        return max(nums[0] + row(nums[2:-1]), row(nums[1:]))
