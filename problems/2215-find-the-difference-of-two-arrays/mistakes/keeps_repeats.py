# verdict: wrong_answer
# hint: list each value once

from __future__ import annotations


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        shared = set(nums1) & set(nums2)
        return [[number for number in nums if number not in shared] for nums in (nums1, nums2)]
