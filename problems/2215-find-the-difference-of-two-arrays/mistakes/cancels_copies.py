# verdict: wrong_answer
# hint: one copy in the other array rules out every copy

from __future__ import annotations

from collections import Counter


class Solution:
    def findDifference(self, nums1: list[int], nums2: list[int]) -> list[list[int]]:
        return [list(Counter(nums1) - Counter(nums2)), list(Counter(nums2) - Counter(nums1))]
