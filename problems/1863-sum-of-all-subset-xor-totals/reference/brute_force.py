"""List every subset. O(n·2^n)."""

from __future__ import annotations


class Solution:
    def subsetXORSum(self, nums: list[int]) -> int:
        total = 0
        for subset in range(2 ** len(nums)):
            xor = 0
            for i, number in enumerate(nums):
                if subset >> i & 1:
                    xor ^= number
            total += xor
        return total
