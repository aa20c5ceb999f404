from __future__ import annotations


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        while len(nums) > 1:
            cut = len(nums) // 4 * 2
            nums = nums[cut + 2 :] if nums[cut] == nums[cut + 1] else nums[: cut + 1]
        return nums[0]
