"""Shifts larger numbers right to make room for each of nums2. O(m + n)."""

from __future__ import annotations


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        for at in reversed(range(n)):
            while m > 0 and nums1[m - 1] > nums2[at]:
                nums1[m + at] = nums1[m - 1]
                m -= 1
            nums1[m + at] = nums2[at]
