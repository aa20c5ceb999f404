"""Count the zeros from every start. O(n²)."""

from __future__ import annotations


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        best = 0
        for start in range(len(nums)):
            zeros = 0
            for end in range(start, len(nums)):
                if nums[end] == 0:
                    zeros += 1
                if zeros > k:
                    break
                best = max(best, end - start + 1)
        return best
