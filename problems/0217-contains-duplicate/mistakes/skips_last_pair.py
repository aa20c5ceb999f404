# verdict: wrong_answer
# hint: the scan stops before it compares the two largest numbers

from __future__ import annotations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        nums.sort()
        return any(nums[index] == nums[index + 1] for index in range(len(nums) - 2))
