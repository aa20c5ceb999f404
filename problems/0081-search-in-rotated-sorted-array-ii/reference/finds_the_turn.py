from __future__ import annotations

from bisect import bisect_left, bisect_right


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        end = len(nums)
        while end > 1 and nums[end - 1] == nums[0]:
            end -= 1
        low, high = 0, end
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if nums[middle] >= nums[0] else (low, middle)
        start, end = (0, low) if target >= nums[0] else (low, end)
        return bisect_left(nums, target, start, end) < bisect_right(nums, target, start, end)
