"""The longest good window that ends at each index. O(n)."""

from __future__ import annotations


class Solution:
    def numSubarrayProductLessThanK(self, nums: list[int], k: int) -> int:
        left = count = 0
        running = 1
        for right, number in enumerate(nums):
            running *= number
            while left <= right and running >= k:
                running //= nums[left]
                left += 1
            count += right - left + 1  # Each suffix of the window is good.
        return count
