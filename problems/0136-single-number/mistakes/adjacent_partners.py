# verdict: wrong_answer
# hint: partners can be anywhere in the array

from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        return next((a for a, b in zip(nums[::2], nums[1::2]) if a != b), nums[-1])
