"""Try every deletion. O(n²)."""

from __future__ import annotations


class Solution:
    def longestSubarray(self, nums: list[int]) -> int:
        best = 0
        for deleted in range(len(nums)):
            run = 0
            for bit in nums[:deleted] + nums[deleted + 1 :]:
                run = run + 1 if bit == 1 else 0
                best = max(best, run)
        return best
