"""Keeps the best haul with the latest house robbed, and with it left. O(n)."""

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        robbed = left = 0
        for cash in nums:
            robbed, left = left + cash, max(robbed, left)
        return max(robbed, left)
