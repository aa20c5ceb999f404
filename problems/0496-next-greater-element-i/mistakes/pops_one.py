# verdict: wrong_answer
# hint: one value may answer several

from __future__ import annotations


class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        greater = {}
        waiting: list[int] = []
        for number in nums2:
            if waiting and waiting[-1] < number:
                greater[waiting.pop()] = number
            waiting.append(number)
        return [greater.get(number, -1) for number in nums1]
