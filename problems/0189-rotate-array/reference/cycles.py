"""Carries the elements round each cycle of positions. O(n)."""

from __future__ import annotations

from math import gcd


class Solution:
    def rotate(self, nums: list[int], k: int) -> None:
        cycles = gcd(len(nums), k)
        for start in range(cycles):
            at, carried = start, nums[start]
            for _ in range(len(nums) // cycles):
                at = (at + k) % len(nums)
                nums[at], carried = carried, nums[at]
