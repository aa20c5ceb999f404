"""Looks each number's partner up among those already passed. O(n)."""

from __future__ import annotations


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        passed: dict[int, int] = {}
        for at, number in enumerate(nums):
            # Look up before inserting, so that a position cannot pair with itself.
            if target - number in passed:
                return [passed[target - number], at]
            passed[number] = at
        return []
