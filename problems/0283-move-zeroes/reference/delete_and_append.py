"""Deletes each zero, and appends one. O(n²)."""

from __future__ import annotations


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        for _ in range(nums.count(0)):
            nums.remove(0)
            nums.append(0)
