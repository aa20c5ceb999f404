"""Searches the other array for each value. O(m·n)."""

from __future__ import annotations


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        return [
            list({value for value in nums1 if value not in nums2}),
            list({value for value in nums2 if value not in nums1}),
        ]
