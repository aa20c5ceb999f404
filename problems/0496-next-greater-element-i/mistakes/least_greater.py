# verdict: wrong_answer
# hint: the first greater value is wanted, not the least

from __future__ import annotations


class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        answers = []
        for number in nums1:
            after = nums2[nums2.index(number) + 1 :]
            answers.append(min((other for other in after if other > number), default=-1))
        return answers
