"""A window with at most one zero. O(n)."""

from __future__ import annotations


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        start = zeros = best = 0
        for end, bit in enumerate(nums):
            if bit == 0:
                zeros += 1
            while zeros > 1:
                if nums[start] == 0:
                    zeros -= 1
                start += 1
            best = max(best, end - start)  # The length, less the deleted element.
        return best
