from __future__ import annotations


class Solution:
    def smallestGap(self, nums: list[int]) -> int:
        nums.sort()
        best = nums[1] - nums[0]
        for i in range(2, len(nums)):
            best = min(best, nums[i] - nums[i - 1])  # Only neighbours can be closest.
        return best
