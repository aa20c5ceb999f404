"""Tabulates the products of all prefixes and suffixes. O(n)."""

from __future__ import annotations


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        before = [1] * len(nums)
        after = [1] * len(nums)
        for index in range(1, len(nums)):
            before[index] = before[index - 1] * nums[index - 1]
            after[-index - 1] = after[-index] * nums[-index]
        return [left * right for left, right in zip(before, after)]
