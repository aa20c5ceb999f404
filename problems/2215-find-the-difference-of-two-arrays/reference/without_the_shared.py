"""Removes the shared values from both. O(m + n)."""

from __future__ import annotations


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        shared = set(nums1) & set(nums2)
        return [list(set(nums) - shared) for nums in (nums1, nums2)]
