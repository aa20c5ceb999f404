"""Add up from every start. O(n²)."""

from __future__ import annotations


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        best = len(nums) + 1
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                if total >= target:
                    best = min(best, end - start + 1)
                    break
        return best if best <= len(nums) else 0
