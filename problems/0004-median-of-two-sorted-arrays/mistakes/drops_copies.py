# verdict: wrong_answer
# hint: repeated numbers all count towards the median

from __future__ import annotations

from statistics import median


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        return median(set(nums1 + nums2))
