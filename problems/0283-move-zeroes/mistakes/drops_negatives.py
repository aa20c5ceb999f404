# verdict: wrong_answer
# hint: negative numbers stay, as positive ones do

from __future__ import annotations


class Solution:
    def moveZeroes(self, nums: list[int]) -> None:
        kept = 0
        for number in nums:
            if number > 0:
                nums[kept] = number
                kept += 1
        for at in range(kept, len(nums)):
            nums[at] = 0
