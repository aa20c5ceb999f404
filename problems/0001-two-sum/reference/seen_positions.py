"""Looks each number's partner up among those already passed. O(n)."""

from __future__ import annotations


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        positions: dict[int, int] = {}
        for position, number in enumerate(nums):
            if target - number in positions:
                return [positions[target - number], position]
            positions[number] = position
        return []
