"""Searches the k elements before each. O(nk)."""

from __future__ import annotations


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        return any(number in nums[max(0, at - k) : at] for at, number in enumerate(nums))
