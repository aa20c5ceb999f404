# verdict: time_limit
# hint: multiplying from every start is quadratic on a run of ones

from __future__ import annotations


class Solution:
    def numSubarrayProductLessThanK(self, nums: list[int], k: int) -> int:
        count = 0
        for start in range(len(nums)):
            running = 1
            for end in range(start, len(nums)):
                running *= nums[end]
                if running >= k:
                    break
                count += 1
        return count
