from __future__ import annotations


class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        greater: dict[int, int] = {}
        right = -1
        for number in reversed(nums2):
            while 0 <= right < number:
                right = greater[right]
            greater[number], right = right, number
        return [greater[number] for number in nums1]
