"""Cancel the values against the indices. O(n)."""

from __future__ import annotations


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        missing = len(nums)  # The one number of the range that is not an index.
        for index, value in enumerate(nums):
            missing ^= index ^ value
        return missing
