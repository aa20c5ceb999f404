from __future__ import annotations


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        low, high = -1, len(nums) - 1
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if nums[middle] == nums[middle ^ 1] else (low, middle)
        return nums[high]
