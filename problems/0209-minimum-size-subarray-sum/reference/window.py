"""A window that shrinks while it is enough. O(n)."""

from __future__ import annotations


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        start = total = 0
        best = len(nums) + 1  # Longer than any real subarray.
        for end, number in enumerate(nums):
            total += number
            while total >= target:
                best = min(best, end - start + 1)
                total -= nums[start]
                start += 1
        return best if best <= len(nums) else 0
