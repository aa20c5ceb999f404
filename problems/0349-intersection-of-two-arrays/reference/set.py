"""Look each value up in a set, and cross it off. O(m + n)."""

from __future__ import annotations


class Solution:
    def intersection(self, nums1: list[int], nums2: list[int]) -> list[int]:
        waiting = set(nums1)
        common: list[int] = []
        for number in nums2:
            if number in waiting:
                waiting.remove(number)  # So it is reported only once.
                common.append(number)
        return common
