"""Look up 1, 2, 3 and so on in a set. O(n)."""

from __future__ import annotations


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        present = set(nums)
        missing = 1
        while missing in present:
            missing += 1
        return missing
