# verdict: wrong_answer
# hint: the other numbers must keep their order

from __future__ import annotations


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        end = len(nums)
        for at in reversed(range(len(nums))):
            if nums[at] == 0:
                end -= 1
                nums[at], nums[end] = nums[end], nums[at]
