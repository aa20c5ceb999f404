"""Subtracts each set from the other. O(m + n)."""

from __future__ import annotations


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        # A set drops the repeats, and makes each look-up quick.
        first, second = set(nums1), set(nums2)
        only_first = first - second
        only_second = second - first
        return [list(only_first), list(only_second)]
