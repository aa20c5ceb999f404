"""Count each bit modulo 3. O(n)."""

from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        lone = 0
        for bit in range(32):
            count = sum((number >> bit) & 1 for number in nums)
            lone |= (count % 3) << bit
        # Python's integers have no sign bit, so apply it ourselves.
        return lone - 2**32 if lone >= 2**31 else lone
