"""A stack of the values that still wait. O(m + n)."""

from __future__ import annotations


class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        greater = {}
        waiting: list[int] = []  # These fall from the bottom to the top.
        for number in nums2:
            while waiting and waiting[-1] < number:
                greater[waiting.pop()] = number
            waiting.append(number)
        return [greater.get(number, -1) for number in nums1]
