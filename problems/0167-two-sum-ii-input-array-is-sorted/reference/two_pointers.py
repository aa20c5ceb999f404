"""Discards the smallest or the largest number at each step. O(n)."""

from __future__ import annotations


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total == target:
                break
            # A number that falls short even with the largest partner is of no use.
            if total < target:
                left += 1
            else:
                right -= 1
        return [left + 1, right + 1]
