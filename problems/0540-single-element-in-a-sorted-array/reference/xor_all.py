"""XOR everything together. O(n)."""

from __future__ import annotations


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        single = 0
        for number in nums:
            single ^= number
        return single
