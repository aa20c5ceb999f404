from __future__ import annotations


class Solution:
    def longestWithin(self, nums: list[int], budget: int) -> int:
        left = total = best = 0
        for right, value in enumerate(nums):
            total += value  # Take the new element in.
            while total > budget:  # Shrink while the window is invalid.
                total -= nums[left]
                left += 1
            best = max(best, right - left + 1)  # Record.
        return best
