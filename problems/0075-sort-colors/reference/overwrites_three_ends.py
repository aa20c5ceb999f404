from __future__ import annotations


class Solution:
    def sortColors(self, nums: list[int]) -> None:
        zeros = below_two = 0
        for at, colour in enumerate(nums):
            nums[at] = 2
            if colour < 2:
                nums[below_two] = 1
                below_two += 1
            if colour == 0:
                nums[zeros] = 0
                zeros += 1
