from __future__ import annotations


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        nums.sort()
        third = len(nums) // 3
        return list({nums[at] for at in range(len(nums) - third) if nums[at] == nums[at + third]})
