"""Marks the bits that have been seen once, and twice. O(n)."""

from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        once = twice = 0
        for number in nums:
            once = (once ^ number) & ~twice
            twice = (twice ^ number) & ~once
        return once
