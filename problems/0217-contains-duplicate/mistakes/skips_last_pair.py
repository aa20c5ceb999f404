# verdict: wrong_answer
# hint: after sorting, compare the two largest numbers too

from __future__ import annotations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        nums.sort()
        return any(nums[index] == nums[index + 1] for index in range(len(nums) - 2))
