# verdict: wrong_answer
# hint: keep the half that the slope rises into

from __future__ import annotations


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        rises_into, falls_into = 0, len(nums)
        while falls_into - rises_into > 1:
            middle = (rises_into + falls_into) // 2
            if nums[middle - 1] > nums[middle]:
                rises_into = middle
            else:
                falls_into = middle
        return rises_into
