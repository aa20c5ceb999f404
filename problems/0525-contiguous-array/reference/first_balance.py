"""Remember where each balance first occurred. O(n)."""

from __future__ import annotations


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first = {0: -1}  # Where each balance first occurred. The empty prefix has 0.
        balance = longest = 0
        for i, number in enumerate(nums):
            balance += 1 if number == 1 else -1
            if balance in first:
                longest = max(longest, i - first[balance])
            else:
                first[balance] = i
        return longest
