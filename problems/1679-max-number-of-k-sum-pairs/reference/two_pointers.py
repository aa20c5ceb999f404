"""Sorts, and closes in from both ends. O(n log n)."""

from __future__ import annotations


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        nums.sort()
        left, right, moves = 0, len(nums) - 1, 0
        while left < right:
            total = nums[left] + nums[right]
            if total < k:
                left += 1
            elif total > k:
                right -= 1
            else:
                # Both numbers are used up.
                moves += 1
                left += 1
                right -= 1
        return moves
