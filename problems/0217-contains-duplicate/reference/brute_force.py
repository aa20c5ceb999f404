"""Looks for each number among the later ones. O(n²)."""

from __future__ import annotations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(number in nums[index + 1 :] for index, number in enumerate(nums))
