# verdict: wrong_answer
# hint: deleting an element moves the next into its place, where the loop skips it

from __future__ import annotations


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        for at in range(len(nums)):
            if nums[at] == 0:
                nums.append(nums.pop(at))
