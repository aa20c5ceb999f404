"""Moves whichever end brings the sum nearer. O(n)."""

from __future__ import annotations


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        low, high = 0, len(numbers) - 1
        while (total := numbers[low] + numbers[high]) != target:
            if total < target:
                low += 1
            else:
                high -= 1
        return [low + 1, high + 1]
