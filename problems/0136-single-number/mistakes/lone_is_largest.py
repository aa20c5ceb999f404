# verdict: wrong_answer
# hint: after sorting, the lone value may be the last one

from __future__ import annotations


class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        nums.sort()
        return next((a for a, b in zip(nums[::2], nums[1::2]) if a != b), -1)
