# verdict: wrong_answer
# hint: a zero among the first m elements is a real number

from __future__ import annotations


class Solution:
    def merge(self, nums1: list[int], m: int, nums2: list[int], n: int) -> None:
        nums1[:] = sorted([number for number in nums1 if number] + nums2)
