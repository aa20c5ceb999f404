# verdict: time_limit
# hint: counting the copies of every element takes billions of steps

from __future__ import annotations


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        return next(number for number in nums if nums.count(number) > 1)
