"""Bit s of one integer says whether some subset adds up to s. O(n · total)."""

from __future__ import annotations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        sums = 1
        for number in nums:
            sums |= sums << number
        half, odd = divmod(sum(nums), 2)
        return not odd and bool(sums >> half & 1)
