"""Keeps the part, around a random pivot, that holds rank k. O(n) on average."""

from __future__ import annotations

from random import choice


class Solution:
    def findKthLargest(self, nums: list[int], k: int) -> int:
        while True:
            pivot = choice(nums)
            larger = [number for number in nums if number > pivot]
            smaller = [number for number in nums if number < pivot]
            dropped = len(nums) - len(smaller)
            if k <= len(larger):
                nums = larger
            elif k <= dropped:
                return pivot
            else:
                nums, k = smaller, k - dropped
