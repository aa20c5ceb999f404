# verdict: wrong_answer
# hint: the two arrays' own medians do not determine the median of both

from __future__ import annotations

from statistics import median


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        medians = [median(nums) for nums in (nums1, nums2) if nums]
        return sum(medians) / len(medians)
