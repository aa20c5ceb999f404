"""Looks both ways from every number. O(n²)."""

from __future__ import annotations


class Solution:
    def increasingTriplet(self, nums: list[int]) -> bool:
        return any(min(nums[:at]) < nums[at] < max(nums[at:]) for at in range(1, len(nums)))
