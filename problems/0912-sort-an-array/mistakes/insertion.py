# verdict: time_limit
# hint: walking each value back one place at a time is quadratic; split the array in halves and merge

from __future__ import annotations


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        for i in range(1, len(nums)):
            while i > 0 and nums[i - 1] > nums[i]:
                nums[i - 1], nums[i] = nums[i], nums[i - 1]
                i -= 1
        return nums
