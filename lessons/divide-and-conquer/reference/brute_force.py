"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def mergeSort(self, nums: list[int]) -> list[int]:
        return sorted(nums)
