"""Multiplies the product on each position's left by that on its right. O(n)."""

from __future__ import annotations


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        answer = [1] * len(nums)
        left = 1
        for i in range(len(nums)):
            # Store the product before nums[i] joins it.
            answer[i] = left
            left *= nums[i]
        right = 1
        for i in reversed(range(len(nums))):
            answer[i] *= right
            right *= nums[i]
        return answer
