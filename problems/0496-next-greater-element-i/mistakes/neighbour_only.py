# verdict: wrong_answer
# hint: the greater value need not be the very next one

from __future__ import annotations


class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        answers = []
        for number in nums1:
            after = nums2[nums2.index(number) + 1 :][:1]
            answers.append(next((other for other in after if other > number), -1))
        return answers
