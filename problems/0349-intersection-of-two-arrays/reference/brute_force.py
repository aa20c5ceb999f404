"""Search one array for each value of the other. O(m·n)."""

from __future__ import annotations


class Solution:
    def intersection(self, nums1: list[int], nums2: list[int]) -> list[int]:
        common = []
        for number in nums2:
            if number in nums1 and number not in common:
                common.append(number)
        return common
