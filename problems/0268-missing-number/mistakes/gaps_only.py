# verdict: wrong_answer
# hint: the missing number may be 0, before the first element

from __future__ import annotations


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        nums.sort()
        return next((a + 1 for a, b in zip(nums, nums[1:]) if b > a + 1), len(nums))
