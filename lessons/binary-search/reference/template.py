from __future__ import annotations


class Solution:
    def firstAtLeast(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] >= target:  # The monotonic test.
                high = middle  # The middle may be the answer, so keep it.
            else:
                low = middle + 1
        return low
