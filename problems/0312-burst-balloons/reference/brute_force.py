"""Tries every order. O(n!)."""

from __future__ import annotations

from math import prod


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        totals = (prod(row[at : at + 3]) + self.maxCoins(nums[:at] + nums[at + 1 :]) for at in range(len(nums)))
        return max(totals, default=0)
