# verdict: wrong_answer
# hint: the second difference must use the first set as it was

from __future__ import annotations


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        first, second = set(nums1), set(nums2)
        first -= second
        second -= first
        return [list(first), list(second)]
