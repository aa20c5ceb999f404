"""Lists every match. O(n)."""

from __future__ import annotations


class Solution:
    def searchRange(self, nums: list[int], target: int) -> list[int]:
        places = [at for at, number in enumerate(nums) if number == target] or [-1]
        return [places[0], places[-1]]
