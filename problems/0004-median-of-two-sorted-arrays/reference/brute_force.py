"""Sorts all the numbers. O((m + n) log(m + n))."""

from __future__ import annotations

from statistics import median


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        return median(nums1 + nums2)
