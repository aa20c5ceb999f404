"""A set drops repeats, so it is smaller exactly when there is one. O(n)."""

from __future__ import annotations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return len(set(nums)) < len(nums)
