# verdict: wrong_answer
# hint: the last element can be the only peak

from __future__ import annotations


class Solution:
    def findPeakElement(self, nums: list[int]) -> int:
        return next((at for at in range(1, len(nums) - 1) if nums[at - 1] < nums[at] > nums[at + 1]), 0)
