"""A window with at most k zeros. O(n)."""

from __future__ import annotations


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        start = zeros = best = 0
        for end, bit in enumerate(nums):
            if bit == 0:
                zeros += 1
            while zeros > k:  # Shrink until the oldest zero has left.
                if nums[start] == 0:
                    zeros -= 1
                start += 1
            best = max(best, end - start + 1)
        return best
