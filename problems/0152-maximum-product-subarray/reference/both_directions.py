"""The best stretch touches an end or a zero, so running products from both sides find it. O(n)."""

from __future__ import annotations


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        for side in (nums, nums[::-1]):
            running = 1
            for number in side:
                running = (running or 1) * number
                best = max(best, running)
        return best
