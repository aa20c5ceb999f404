from __future__ import annotations


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        n = len(nums)
        for at, number in enumerate(nums):
            if not 1 <= number <= n:
                nums[at] = n + 1
        for number in map(abs, nums):
            if number <= n:
                nums[number - 1] = -abs(nums[number - 1])
        return next((at + 1 for at, number in enumerate(nums) if number > 0), n + 1)
